"""Training steps over micro-batch x sequence length, for the featured models and GPUs.

A file holds one model and GPU: the keys of its grids, and [grid, plane, micro-batch, sequence]
packed as in `grids.py`. `templates/pages/train_step/grids.js` reads it.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rooflab.catalog import Catalog
from rooflab.catalog.hardware import GpuSpec
from rooflab.catalog.model import ModelSpec
from rooflab.estimate.options import encode_all
from rooflab.estimate.training.setup import OPTIONS, PRESETS, TrainingSetup, layout_label
from rooflab.formula import Array, Evaluator
from rooflab.formula.evaluate import release
from rooflab.physics.training.inputs import AXES, FRAMEWORKS, TRAINING
from rooflab.physics.training.sweeps import PLANES
from rooflab.publish.grids import pack
from rooflab.publish.scripts import Files, JsonObject, compact, script

MICRO_BATCHES = tuple(2**power for power in range(6))
SEQS = tuple(2**power for power in range(9, 19))
FOLDER = "train_grids"
_LAYOUTS = [(framework, sizes) for framework in FRAMEWORKS for sizes in PRESETS[framework]]


def describe() -> JsonObject:
    return {"micro_batch": MICRO_BATCHES, "seq": SEQS, "folder": FOLDER}


def compute(catalog: Catalog, model: ModelSpec, gpus: Sequence[GpuSpec]) -> dict[str, Array]:
    """By `GPU/framework/layout`, for the presets that run and fit at the default settings."""
    defaults = encode_all(OPTIONS, {})
    bound = [TrainingSetup.of(catalog, model, gpu.id).bind(defaults) for gpu in gpus]
    by_gpu = {n: np.array([b.variables[n] for b in bound], float) for n in bound[0].variables}
    by_layout = {
        "framework": [FRAMEWORKS.index(framework) for framework, _ in _LAYOUTS],
        **{axis: [sizes.get(axis, 0) for _, sizes in _LAYOUTS] for axis in AXES},
    }
    # Each input has an axis of its own, so a term is computed only along those that it depends on.
    value = Evaluator(
        bound[0].but(
            **{name: v[:, None, None, None] for name, v in by_gpu.items() if (v != v[0]).any()},
            **{f"train_{name}": np.array(v)[:, None, None] for name, v in by_layout.items()},
            train_micro_batch=np.array(MICRO_BATCHES)[:, None],
            train_seq=np.array(SEQS),
        )
    )
    shape = (len(bound), len(_LAYOUTS), len(MICRO_BATCHES), len(SEQS))
    planes = {name: np.broadcast_to(value(x), shape) for name, x in PLANES.items()}
    release(value.root)
    usual = (
        MICRO_BATCHES.index(TRAINING["micro_batch"].default),
        SEQS.index(TRAINING["seq"].default),
    )
    runs = planes["refused"].max(axis=(2, 3)) == 0
    grids = np.stack(list(planes.values()), axis=2)
    return {
        f"{gpu.id}/{framework}/{layout_label(sizes)}": grids[g, i]
        for g, gpu in enumerate(gpus)
        for i, (framework, sizes) in enumerate(_LAYOUTS)
        if runs[g, i] and planes["fits"][g, i][usual]
    }


def scripts(catalog: Catalog, model: ModelSpec, gpus: Sequence[GpuSpec]) -> Files:
    """One for each GPU on which a preset fits."""
    by_gpu: dict[str, dict[str, Array]] = {}
    for key, grid in compute(catalog, model, gpus).items():
        by_gpu.setdefault(key.partition("/")[0], {})[key] = grid
    files: Files = {}
    for gpu, grids in by_gpu.items():
        file = {"keys": list(grids), "packed": pack(np.stack(list(grids.values())))}
        files |= script(f"{FOLDER}/{model.id}/{gpu}", compact(file))
    return files
