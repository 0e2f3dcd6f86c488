"""The settings of an estimate that can be inferred from a trace."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from rooflab.catalog import Catalog
from rooflab.profiles.pytorch.ranks import Rank
from rooflab.profiles.pytorch.steps import Group

Settings: TypeAlias = dict[str, str | float]
"""Values of the flags of `rooflab infer`, by name."""

_MAX_WORDS = 10


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text.lower())


def aliases(catalog: Catalog) -> dict[str, dict[str, str]]:
    """For `model` and `hw`, each spec's id under the letters and digits of its names."""
    models = {
        "".join(_words(name.rpartition("/")[2])): model.id
        for model in catalog.models
        for name in (*model.hf_ids, model.name.partition(" /")[0])
    }
    return {"model": models, "hw": {"".join(_words(gpu.id)): gpu.id for gpu in catalog.gpus}}


def _find_name(text: str, known: Mapping[str, str]) -> str | None:
    """The longest known name that consecutive whole words spell, so an H200 is not an H20."""
    words = _words(text)
    runs = ("".join(words[i : i + n + 1]) for i in range(len(words)) for n in range(_MAX_WORDS))
    return known.get(max((run for run in runs if run in known), key=len, default=""))


def infer_settings(
    rank: Rank,
    group: Group,
    ranks: Sequence[Rank],
    path: str,
    known: Mapping[str, Mapping[str, str]],
) -> Settings:
    """`batch` is per attention rank. `path` is the file's name, with its folder's if known."""
    names = f"{path} {rank.trace_name}"
    # A file with another GPU or engine belongs to another run.
    run = {r.rank for r in ranks if (r.device, r.engine) == (rank.device, rank.engine)}
    gpus = rank.world_size or len(run)
    # SGLang puts a rank's place on each axis in the file's name.
    data, experts = (re.search(f"-{axis}-[0-9]", names) for axis in ("DP", "EP"))
    layout = f"{'dp' if data else 'tp'}{gpus}" + (f"ep{gpus}" if experts else "")
    settings = {
        "model": _find_name(names, known["model"]),
        "hw": _find_name(rank.device, known["hw"]),
        "engine": rank.engine,
        "layout": layout if gpus > 1 or not rank.comm_kernels else None,
        "phase": group.phase,
        "batch": group.batch,
        "context": group.context,
    }
    if group.phase == "prefill" and group.batch and group.context:
        settings["chunk"] = group.batch * group.context
    return {name: value for name, value in settings.items() if value is not None}
