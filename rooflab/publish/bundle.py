"""What the browser needs to compute: the tape, its outputs, the catalog and the link's keys."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

from rooflab.catalog import Catalog
from rooflab.catalog.layers import format_layers
from rooflab.catalog.model import ModelSpec
from rooflab.catalog.spec import Spec
from rooflab.estimate import speculation
from rooflab.estimate.auto_layout import TIE
from rooflab.estimate.fields import record_type
from rooflab.estimate.inference import Inference, Kernel
from rooflab.estimate.layouts import AUTO_LAYOUTS, PRESETS, WIDE_PRESETS
from rooflab.estimate.outputs import outputs
from rooflab.estimate.serving import OPTIONS
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL
from rooflab.formula import Tape
from rooflab.physics.blocks import CLASSES
from rooflab.physics.inference import no_effect, phases, roofline
from rooflab.physics.kernels.work import HBM_RATE, RESOURCES
from rooflab.physics.serving import benchmark_parts
from rooflab.physics.system.formats import CACHE_FORMATS, WEIGHT_FORMATS
from rooflab.physics.system.inputs import LAYOUT, QUESTION, SERVING, Input
from rooflab.physics.system.levels import BASES
from rooflab.physics.system.rules import Finding
from rooflab.publish import grids, schema
from rooflab.publish.evidence import filter_inputs
from rooflab.publish.pages import PAGES
from rooflab.publish.runs import run_index
from rooflab.publish.tapes import packed_tape

LINK_VERSION = 1
"""A link without `v` is in format 1. Its keys and their defaults never change meaning."""
_LINK_KEYS = {"basis": "src"}
_SOURCE = replace(QUESTION["basis"], choices=(*BASES, "measured"))
"""`measured` adds published runs to the modeled figures. It is no basis of the tape."""
_OF_A_PAGE = ("route", "slug", "tab", "bar", "controls", "more", "defaults")
_FLAGS = {
    "infer": ("topology", "engine", *QUESTION),
    "serve": ("topology", "engine", *OPTIONS),
    "speculate": ("topology", "engine", *speculation.OPTIONS),
}
"""The settings that each command takes, besides the model, GPU and layout."""


def _findings(findings: Iterable[tuple[str, Finding]]) -> list[dict[str, Any]]:
    return [
        {"kind": kind, "code": f.code, "refuses": f.refuses, "when": f.when, "values": f.values}
        for kind, f in findings
    ]


def _outputs() -> dict[str, Any]:
    """What `infer` and `serve` evaluate, and what only the pages draw."""
    traced = outputs()
    only_python = ("resource_names", "fixed", "accept_length_out_of_range", "speculate")
    serve = {name: each for name, each in traced["serve"].items() if name != "goal"}
    return {
        **{name: each for name, each in traced.items() if name not in only_python},
        "findings": _findings(traced["findings"]),
        "kernels": [
            {**each, "figures": {**each["figures"], **roofline.point(dict(each["figures"]))}}
            for each in traced["kernels"]
        ],
        "serve": {
            **serve,
            "findings": _findings(traced["serve"]["findings"]),
            "parts": benchmark_parts.PARTS,
            "bases": benchmark_parts.ON_BASIS,
        },
        "matters": no_effect.MATTERS,
        "roofs": roofline.ROOFS,
        "hbm_rate": HBM_RATE,
        "modules": roofline.MODULES,
        "report": {"fields": Inference.browser_fields(), "kernel": record_type(Kernel)},
    }


def link_inputs(catalog: Catalog) -> list[Input]:
    """Every setting of a link. An empty default means "chosen for the model and GPU"."""

    def ids(specs: Iterable[Spec]) -> tuple[str, ...]:
        return tuple(spec.id for spec in specs)

    return [
        Input("model", catalog.model(DEFAULT_MODEL).id, choices=ids(catalog.models)),
        Input("hw", catalog.gpu(DEFAULT_GPU).id, choices=ids(catalog.gpus)),
        Input("topology", "", choices=("", *ids(catalog.topologies))),
        Input("engine", catalog.engine(DEFAULT_ENGINE).id, choices=ids(catalog.engines)),
        Input("layout", "", unit="layout"),
        *{**QUESTION, "basis": _SOURCE, **SERVING}.values(),
        *schema.EDITING_INPUTS,
        Input("vs", catalog.gpu("H100").id, choices=ids(catalog.gpus)),
        Input(
            "metric",
            "tokens_per_s_per_gpu",
            choices=("tokens_per_s_per_gpu", "tokens_per_s_per_user", "step_s"),
        ),
        *filter_inputs(),
        *_page_inputs(),
    ]


def _page_inputs() -> list[Input]:
    """Pages may share a setting. `bundle` refuses two different ones of one name."""
    return list(dict.fromkeys(entry for page in PAGES for entry in page.inputs))


@functools.cache
def core_tape() -> tuple[Tape, dict[str, Any]]:
    """The tape that every page has, and its outputs as node numbers."""
    tape = Tape()
    return tape, tape.add(_outputs())


def tables_json(catalog: Catalog, names: Iterable[str]) -> dict[str, Any]:
    return {
        name: {"shape": catalog.tables[name].shape, "values": catalog.tables[name].entries.tolist()}
        for name in names
    }


def _facts(spec: Spec, variables: Mapping[str, float], *more: str) -> dict[str, Any]:
    shown = spec.model_dump(mode="json", include={"id", "name", "sources", "assumed", *more})
    return {**shown, "variables": {name: float(value) for name, value in variables.items()}}


def _model(model: ModelSpec) -> dict[str, Any]:
    items = [
        {**asdict(item), "layers": format_layers(item.indices, model.depth)} for item in model.items
    ]
    return {
        **_facts(model, model.variables(), "hf_ids", "unconfirmed"),
        "items": items,
        "spec": schema.editable(model),
    }


def bundle(catalog: Catalog, grid_names: Iterable[str]) -> dict[str, Any]:
    tape, node_numbers = core_tape()
    inputs = link_inputs(catalog)
    for name, count in Counter(entry.name for entry in inputs).items():
        if count > 1:
            raise ValueError(f"two different settings are called {name}")
    traced = (entry for entry in _page_inputs() if entry.choices or entry.default != "")
    bound = {*QUESTION, *SERVING, *(entry.name for entry in traced)}
    return {
        "version": LINK_VERSION,
        "tape": packed_tape(tape.to_json()),
        "outputs": node_numbers,
        "fixed": phases.FIXED,
        "tables": tables_json(catalog, tape.data("lookup")),
        "inputs": [
            {
                **asdict(entry),
                "key": _LINK_KEYS.get(entry.name, entry.name),
                "variable": entry.value.data,
                "bound": entry.name in bound,
            }
            for entry in inputs
        ],
        "bases": list(BASES),
        "flags": _FLAGS,
        "runs": run_index(catalog),
        "pages": [{name: getattr(page, name) for name in _OF_A_PAGE} for page in PAGES],
        "axes": {axis: entry.high for axis, entry in LAYOUT.items()},
        "presets": PRESETS,
        "widePresets": WIDE_PRESETS,
        "autoLayouts": AUTO_LAYOUTS,
        "tie": TIE,
        "classes": CLASSES,
        "resources": RESOURCES,
        "weightFormats": list(WEIGHT_FORMATS),
        "cacheFormats": list(CACHE_FORMATS),
        "kinds": schema.kinds(),
        "schema": schema.schema(),
        "models": [_model(model) for model in catalog.models],
        "gpus": [
            {
                **_facts(gpu, gpu.variables(), "topology", "calibrated_as"),
                "spec": schema.editable(gpu),
                **({"uncalibrated": True} if gpu.uncalibrated else {}),
            }
            for gpu in catalog.gpus
        ],
        "topologies": [_facts(each, each.variables()) for each in catalog.topologies],
        "engines": [_facts(e.spec, e.variables, "version") for e in catalog.engine_entries],
        "grid": {**grids.describe(), "names": sorted(grid_names)},
    }
