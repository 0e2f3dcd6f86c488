"""The figures that prose quotes, computed from `specs/prose/<name>.yaml` for the text `<name>`.

Each entry there is a Jinja expression over `_SOURCES` and the entries before it. One whose name
starts with `_` is a step on the way; any other fills `{name}` in every language's text.
"""

from __future__ import annotations

import functools
import json
from collections.abc import Callable
from typing import Any

import jinja2

from rooflab import physics
from rooflab.catalog import load_catalog
from rooflab.errors import RooflabError
from rooflab.estimate.inference import infer
from rooflab.estimate.rl.iteration import rl
from rooflab.estimate.serving import serve
from rooflab.estimate.training.step import train
from rooflab.formula import Bindings, Num, const, evaluate
from rooflab.resources import data_dir, parse_yaml
from rooflab.text import quantity


def _value(traced: Num, **variables: float) -> float:
    return float(evaluate({"value": const(traced)}, Bindings(variables))["value"])


def _read(path: str) -> Any:
    """A JSON or YAML file of `specs/`."""
    text = (data_dir("specs") / path).read_text(encoding="utf-8")
    return json.loads(text) if path.endswith(".json") else parse_yaml(text)


def _kernel(answer: Any, name: str) -> Any:
    """The first kernel of that name."""
    return next(kernel for kernel in answer.kernels if kernel.name == name)


_SOURCES: dict[str, Any] = {
    "infer": infer,
    "serve": serve,
    "train": train,
    "rl": rl,
    "catalog": load_catalog,
    "read": _read,
    "physics": physics,
    "value": _value,
}
_FILTERS: dict[str, Callable[..., Any]] = {
    "kernel": _kernel,
    "quantity": quantity,
    "whole": lambda value: f"{value:,.0f}",
    "fixed": lambda value, digits: f"{value:,.{digits}f}",
    "percent": lambda share, digits=0: f"{share:.{digits}%}",
}


@functools.cache
def prose_figures(name: str) -> dict[str, str]:
    """By placeholder, what a text quotes. They are of the bundled specs, which the text names."""
    path = f"prose/{name}.yaml"
    if not (data_dir("specs") / path).is_file():
        return {}
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined)
    environment.filters |= _FILTERS
    found: dict[str, Any] = {}
    for key, source in _read(path).items():
        try:
            expression = environment.compile_expression(source, undefined_to_none=False)
            value = expression({**_SOURCES, **found})
            found[key] = value if key.startswith("_") else str(value)
        except (jinja2.TemplateError, RooflabError) as error:
            raise RooflabError(f"specs/{path}: {key}: {error}") from None
    return {key: text for key, text in found.items() if not key.startswith("_")}
