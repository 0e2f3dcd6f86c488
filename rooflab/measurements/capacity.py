"""Bind the rows of a capacity table, which are engines' start-up logs, to the physics."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rooflab.catalog import Catalog
from rooflab.catalog.engine import names_a_release
from rooflab.catalog.model import ModelSpec
from rooflab.catalog.reading import engine_as_of
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import Bindings
from rooflab.measurements.serving import layout_of
from rooflab.physics.inference import startup
from rooflab.physics.system.inputs import QUESTION

ESTIMATES = startup.FIGURES
_OPTIONS = ("weights", "expert_weights", "kv", "memory_fraction")


def bind_capacity(catalog: Catalog, model: ModelSpec, values: Mapping[str, Any]) -> Bindings:
    """Bind a row without its measurements. Raises `RooflabError` with the reason to refuse it.

    A row that names no release is taken to be of the oldest that rooflab knows, as those reports
    mostly are, unless only a later one would start.
    """
    setup = Setup.of(catalog, model, values["gpu"], None, values["engine"], layout_of(dict(values)))
    known = names_a_release(values["engine_version"])
    if known or "@" not in values["engine"]:
        setup = replace(
            setup, engine=engine_as_of(setup.engine, values["engine_version"] if known else "0.0")
        )
    options = {name: values[name] for name in _OPTIONS} | {"chunk": values["max_batched_tokens"]}
    return setup.checked(encode_all(QUESTION, options)).but(
        release_unknown=not known and "@" not in values["engine"],
        launch_requests=values["max_requests"] or 0,
        launch_context=values["max_context"] or 0,
    )
