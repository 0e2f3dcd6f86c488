"""Bind the rows of a serving table to the physics."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from rooflab.catalog import Catalog, Entry
from rooflab.catalog.engine import EngineSpec
from rooflab.catalog.model import ModelSpec
from rooflab.errors import RooflabError
from rooflab.estimate.layouts import layout_name
from rooflab.estimate.options import encode_all
from rooflab.estimate.serving import check_accept_length
from rooflab.estimate.setup import Setup, findings
from rooflab.formula import Bindings
from rooflab.measurements.formats import PRECISION_COLUMNS, SERVER_OPTIONS, Values
from rooflab.measurements.rows import Row
from rooflab.physics.serving import benchmark
from rooflab.physics.system.inputs import QUESTION, SERVING
from rooflab.text import say

ESTIMATES = {
    "modeled": 1e3 * benchmark.on_basis(benchmark.TPOT_S, "modeled"),
    "ideal": 1e3 * benchmark.on_basis(benchmark.TPOT_S, "ideal"),
    "modeled_ttft": 1e3 * benchmark.on_basis(benchmark.TTFT_S, "modeled"),
    "ideal_ttft": 1e3 * benchmark.on_basis(benchmark.TTFT_S, "ideal"),
}
"""In milliseconds, as the tables are."""
_OPTIONS = {
    **{name: QUESTION[name] for name in ("weights", "expert_weights", "kv", *SERVER_OPTIONS)},
    **SERVING,
}


def layout_of(values: Values) -> str:
    sizes = [values.get(name, 1) for name in ("tp", "attention_dp", "moe_ep", "dcp", "pp")]
    return layout_name(dict(zip(("tp", "dp", "ep", "dcp", "pp"), map(int, sizes), strict=True)))


def check_gpu_count(values: Values) -> None:
    product = values["tp"] * values["attention_dp"] * values["pp"]
    if values["gpus"] not in (None, product):
        counts = {"gpus": f"{values['gpus']:g}", "product": f"{product:g}"}
        raise RooflabError(say("table.gpu_count", **counts))


def _cache_format(values: Values, engine: EngineSpec) -> str:
    """A blank `kv` is left to the checkpoint, and NVIDIA's own exports ask for an FP8 cache.

    Those are the NVFP4 checkpoints, and the FP8 ones that some engines are usually given.
    """
    named = [values.get(name) for name in ("weights", *PRECISION_COLUMNS)]
    in_nvfp4 = "nvfp4" in (*named, values["expert_weights"])
    exported = in_nvfp4 or ("fp8" in named and engine.fp8_cache_with_fp8_weights)
    return "fp8" if values["kv"] == "auto" and exported else str(values["kv"])


def _speculation(values: Values) -> dict[str, Any]:
    """Drafts are MTP's unless a row names another drafter."""
    names_drafter = values["drafter"] != "none"
    if not values["spec_tokens"]:
        if names_drafter or (values["accept_length"] or 1) > 1 or values.get("acceptance"):
            raise RooflabError(say("error.no_spec_tokens"))
        return {"spec_tokens": None, "accept_length": None}
    if not values["accept_length"] and values.get("acceptance") is None:
        raise RooflabError(say("error.no_accept_length"))
    return {} if names_drafter else {"drafter": "mtp"}


class ServingBinder:
    """Binds rows one at a time, and looks each setup up only once."""

    def __init__(self, catalog: Catalog, folder: Path = Path()) -> None:
        self.catalog, self.folder = catalog, folder
        self._models: dict[str, Entry[ModelSpec]] = {}
        self._setups: dict[tuple[str, ...], Bindings] = {}

    def model(self, name: str) -> ModelSpec:
        return self.model_entry(name).spec

    def model_entry(self, name: str) -> Entry[ModelSpec]:
        """A relative path is looked for beside the table first."""
        if name not in self._models:
            beside = self.folder / name
            is_file = name.lower().endswith((".json", ".yaml", ".yml", ".gguf"))
            exists = os.path.isfile(beside if is_file else beside / "config.json")  # noqa: PTH113
            found = beside if name and exists else name
            self._models[name] = self.catalog.model_entry(found, connect=False)
        return self._models[name]

    def __call__(self, row: Row) -> Bindings:
        """Bind a row without its measurements.

        Raises `RooflabError` with the reason to refuse it.
        """
        v = row.values
        gpus = v["tp"] * v["attention_dp"]
        speculation = _speculation(v)
        check_gpu_count(v)
        if v["moe_tp"] is not None and v["moe_tp"] * v["moe_ep"] != gpus:
            raise RooflabError(say("error.expert_split", gpus=f"{gpus:g}"))
        key = (v["model"], v["gpu"], v["topology"], v["engine"], layout_of(v))
        if key not in self._setups:
            self._setups[key] = Setup.of(
                self.catalog, self.model(key[0]), key[1], key[2] or None, *key[3:]
            ).checked()
        options = {name: v.get(name) for name in _OPTIONS} | speculation
        options["kv"] = _cache_format(v, self.catalog.engine(v["engine"].partition("@")[0]))
        if v["num_prompts"] and not v["rounds"]:
            options["rounds"] = min(
                max(1, v["num_prompts"] / v["concurrency"]), SERVING["rounds"].high
            )
        as_run = not options["memory_fraction"]
        bindings = self._setups[key].but(**encode_all(_OPTIONS, options), as_run=as_run)
        if v["transport"] == "a2a":  # the one option that a layout can rule out
            for reason in findings(bindings, refusals=True):
                raise RooflabError(reason)
        if v["spec_tokens"]:
            check_accept_length(bindings)
        return bindings
