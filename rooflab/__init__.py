"""rooflab: a roofline lab for LLMs. The names here are the whole public API."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from rooflab.errors import RooflabError

if TYPE_CHECKING:
    from rooflab.lab.inference import infer
    from rooflab.lab.models import list_specs as list
    from rooflab.lab.models import model
    from rooflab.lab.planning import plan
    from rooflab.lab.rl import rl
    from rooflab.lab.serving import serve
    from rooflab.lab.speculation import speculate
    from rooflab.lab.training import train
    from rooflab.measure.check import check
    from rooflab.measure.fit import fit
    from rooflab.measure.profiles.readers import trace
    from rooflab.measure.routes.api import route
    from rooflab.publish.site import build
    from rooflab.simulate.api import simulate

__version__ = "0.1.0"
__all__ = [
    "RooflabError",
    "build",
    "check",
    "fit",
    "infer",
    "list",
    "model",
    "plan",
    "rl",
    "route",
    "serve",
    "simulate",
    "speculate",
    "trace",
    "train",
]

# Each call is imported when first used, so that an estimate does not wait for Plotly.
_HOMES = {
    "build": ("publish.site", "build"),
    "check": ("measure.check", "check"),
    "fit": ("measure.fit", "fit"),
    "infer": ("lab.inference", "infer"),
    "list": ("lab.models", "list_specs"),
    "model": ("lab.models", "model"),
    "plan": ("lab.planning", "plan"),
    "rl": ("lab.rl", "rl"),
    "route": ("measure.routes.api", "route"),
    "serve": ("lab.serving", "serve"),
    "speculate": ("lab.speculation", "speculate"),
    "train": ("lab.training", "train"),
    "trace": ("measure.profiles.readers", "trace"),
}


def __getattr__(name: str) -> Any:
    if name == "simulate":  # the package, which can be called
        return importlib.import_module("rooflab.simulate")
    if name not in _HOMES:
        raise AttributeError(f"module 'rooflab' has no attribute '{name}'")
    module, function = _HOMES[name]
    return getattr(importlib.import_module(f"rooflab.{module}"), function)
