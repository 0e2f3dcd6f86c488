"""Published serving runs, for the `measured` source: one small script for each model."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from rooflab.catalog import Catalog
from rooflab.catalog.model import ModelSpec
from rooflab.estimate.models import bind_model
from rooflab.formula import Bindings, evaluate
from rooflab.measurements.bundled import COOKBOOK, SERVING_TABLES, bundled
from rooflab.measurements.formats import LOAD_OPTIONS, SERVER_OPTIONS
from rooflab.measurements.serving import layout_of
from rooflab.physics.inference.size import SIZE
from rooflab.physics.serving.benchmark_parts import MEAN_CONTEXT
from rooflab.physics.system.inputs import SERVING
from rooflab.publish.scripts import Files, JsonObject, gzipped_script

REPOSITORIES = {
    "NVIDIA AIConfigurator": "https://github.com/ai-dynamo/aiconfigurator",
    "SemiAnalysis InferenceX": "https://github.com/SemiAnalysisAI/InferenceX",
    "SGLang cookbook": "https://github.com/sgl-project/sglang",
}
"""Where a row without a link of its own leads, by how its source's name begins."""
_PINNED_FILE = re.compile(r"([\w.-]+/[\w.-]+)@(\w+):(.+)")
_LOAD = ("isl", "osl", "concurrency", "min_length_ratio")
_OPTIONS = (*SERVER_OPTIONS, *LOAD_OPTIONS)


class ModelRuns(TypedDict):
    owner: str
    """The model that they were measured on."""
    file: NotRequired[str]
    """Their script in `runs/`, if that is not named after the owner."""
    gpus: dict[str, int]
    """How many there are on each GPU."""


def _speculation(values: dict[str, Any]) -> dict[str, Any]:
    """A run whose accept length is not published cannot be set up, and is compared with plain."""
    known = values["spec_tokens"] and values["accept_length"]
    return {
        "drafter": values["drafter"].replace("none", "mtp") if known else "none",
        "spec_tokens": values["spec_tokens"] if known else SERVING["spec_tokens"].default,
        "accept_length": known or 0,
    }


def _architecture(model: ModelSpec) -> str:
    """Equal for checkpoints that differ only in their number formats."""
    blocks = [
        (item.kind, item.indices, block.sizes)
        for item, block in zip(model.items, model.blocks, strict=True)
    ]
    return repr((model.hidden, model.vocab, model.depth, blocks))


def _rows(catalog: Catalog) -> dict[str, list[dict[str, Any]]]:
    """By the id of the model that they name, the rows whose setup this catalog has."""
    owners = {hub.lower(): model.id for model in catalog.models for hub in model.hf_ids}
    gpus = {gpu.id for gpu in catalog.gpus if not gpu.uncalibrated}
    engines = {engine.id for engine in catalog.engines}
    found: dict[str, list[dict[str, Any]]] = {}
    for row in (row for table in (*SERVING_TABLES, COOKBOOK) for row in bundled(table)):
        v = row.values
        if v["model"].lower() in owners and v["gpu"] in gpus and v["engine"] in engines:
            found.setdefault(owners[v["model"].lower()], []).append(v)
    return found


def pinned_file(source: str) -> dict[str, str]:
    """For `owner/repo@commit:path`, the repository as `source` and the file's `url`."""
    found = _PINNED_FILE.fullmatch(source)
    url = "https://github.com/{}/blob/{}/{}"
    return {"source": found[1], "url": url.format(*found.groups())} if found else {}


def _origin(v: dict[str, Any], *, from_team: bool) -> JsonObject:
    if from_team:
        return {"url": v["url"], "from_team": True}
    urls = (url for name, url in REPOSITORIES.items() if v["source"].startswith(name))
    return pinned_file(v["source"]) or {"url": v["url"] or next(urls)}


def runs_of(rows: list[dict[str, Any]], *, from_team: bool = False) -> list[dict[str, Any]]:
    """`settings` are a link's, and put every page at the run's configuration."""
    loads = Bindings({name: [v[name] for v in rows] for name in _LOAD})
    contexts = evaluate({"context": MEAN_CONTEXT}, loads)["context"]
    rounds = SERVING["rounds"]
    return [
        {
            "settings": {
                "hw": v["gpu"],
                "layout": layout_of(v),
                **{name: v[name] for name in ("engine", "weights", "expert_weights", "kv", *_LOAD)},
                "rounds": max(rounds.low, v["num_prompts"] / v["concurrency"])
                if v["num_prompts"]
                else rounds.default,
                **{name: v[name] for name in _OPTIONS if v[name]},
                **_speculation(v),
                "batch": v["concurrency"],
                "context": round(float(context)),
            },
            **{f"{n}_s": v[f"{n}_ms"] and round(v[f"{n}_ms"] / 1e3, 9) for n in ("tpot", "ttft")},
            **{
                name: v[name] for name in ("spec_tokens", "engine_version", "measured_on", "source")
            },
            **_origin(v, from_team=from_team),
        }
        for v, context in zip(rows, contexts, strict=True)
    ]


def run_index(catalog: Catalog) -> dict[str, ModelRuns]:
    """The runs of each model that has some.

    A model without runs of its own shares those of another with the same architecture.
    """
    rows = _rows(catalog)
    owners = {_architecture(model): model.id for model in catalog.models if model.id in rows}
    return {
        model.id: ModelRuns(owner=owner, gpus=Counter(v["gpu"] for v in rows[owner]))
        for model in catalog.models
        if (owner := model.id if model.id in rows else owners.get(_architecture(model)))
    }


def run_sizes(catalog: Catalog, index: Mapping[str, ModelRuns]) -> JsonObject:
    """What a page needs to find the nearest model and GPU with runs, without loading them."""
    owners = dict.fromkeys(runs["owner"] for runs in index.values())
    gpus = dict.fromkeys(gpu for runs in index.values() for gpu in runs["gpus"])
    counted = {"params": SIZE["total_params"]}
    return {
        "params": {x: float(evaluate(counted, bind_model(catalog, x))["params"]) for x in owners},
        "bandwidth": {gpu: catalog.gpu(gpu).variables()["hbm_bytes_per_s"] for gpu in gpus},
    }


def published_runs(catalog: Catalog) -> dict[str, list[dict[str, Any]]]:
    return {owner: runs_of(rows) for owner, rows in _rows(catalog).items()}


def run_scripts(catalog: Catalog) -> Files:
    return {
        path: text
        for owner, runs in published_runs(catalog).items()
        for path, text in gzipped_script(f"runs/{owner}", runs).items()
    }
