"""Step times over batch x context, precomputed for the featured models on the featured GPUs.

There is a grid for Auto's layout and for every preset that fits. The browser fills any other.
A file holds one model, GPU and layout: [phase, basis, class, batch, context] as logarithmic
16-bit codes. It stores second differences, which are near 0 on smooth surfaces, with the low
bytes before the high ones, gzipped. `templates/js/estimate/grids.js` reads it.
"""

from __future__ import annotations

import base64
import gzip
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from rooflab.catalog import Catalog
from rooflab.catalog.hardware import GpuSpec
from rooflab.catalog.model import ModelSpec
from rooflab.estimate.setup import Setup
from rooflab.formula import Array, Evaluator
from rooflab.formula.evaluate import release
from rooflab.physics.blocks import CLASSES
from rooflab.physics.inference.phases import CLASS_S
from rooflab.physics.system.inputs import QUESTION
from rooflab.publish.scripts import Files, JsonObject, compact, script

BATCHES = (1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 160, 192, 256, 320, 384, 512, 768, 1024)
"""Sizes that the default engine captures as graphs, so that no point is padded."""
CONTEXTS = tuple(round(128 * 2 ** (half / 2)) for half in range(27))
SMALLEST_S = 1e-9
LOG_STEP = 0.002
"""Between neighbouring codes: a stored time is within 0.1% of the exact one."""

_SETUPS_AT_ONCE = 9
"""More take more memory, and no less time."""
_PHASES, _BASES = QUESTION["phase"].choices, QUESTION["basis"].choices


def describe() -> JsonObject:
    return {"batches": BATCHES, "contexts": CONTEXTS, "smallest": SMALLEST_S, "step": LOG_STEP}


def compute(setups: Sequence[Setup]) -> Array:
    """Seconds by [setup, phase, basis, class, batch, context], for setups of one model."""
    bound = [setup.bind() for setup in setups]
    columns = {
        name: np.array([b.variables[name] for b in bound], float) for name in bound[0].variables
    }
    # Each input has an axis of its own, so a term is computed only along those that it depends on.
    varying = {name: v[:, None, None] for name, v in columns.items() if (v != v[0]).any()}
    bindings = bound[0].but(
        **varying,
        basis=np.arange(len(_BASES))[:, None, None, None],
        batch=np.array(BATCHES)[:, None],
        context=np.array(CONTEXTS),
    )
    seconds = np.empty(
        (len(_PHASES), len(CLASSES), len(_BASES), len(setups), len(BATCHES), len(CONTEXTS))
    )
    for phase in range(len(_PHASES)):
        value = Evaluator(bindings.but(phase=phase))
        for index, name in enumerate(CLASSES):
            seconds[phase, index] = value(CLASS_S[name])
        release(value.root)
    return seconds.transpose(3, 0, 2, 1, 4, 5)


def quantise(seconds: Array) -> NDArray[np.uint16]:
    """Code 0 is no time at all."""
    steps = np.log(np.maximum(seconds, SMALLEST_S) / SMALLEST_S) / LOG_STEP
    return np.minimum(np.floor(steps + 0.5), 65535).astype(np.uint16)


def pack(seconds: Array) -> str:
    codes = quantise(seconds)
    for axis in (-1, -2):
        codes = np.diff(codes, axis=axis, prepend=np.uint16(0))
    signed = codes.astype(np.int16).ravel()
    zigzag = ((signed << 1) ^ (signed >> 15)).astype("<u2")
    planes = zigzag.view(np.uint8).reshape(-1, 2).T
    return base64.b64encode(gzip.compress(planes.tobytes(), 6, mtime=0)).decode()


def grid_name(setup: Setup) -> str:
    return f"grids/{setup.model.id}/{setup.gpu.id}-{setup.layout}"


def scripts(catalog: Catalog, model: ModelSpec, gpus: Sequence[GpuSpec]) -> Files:
    setups: list[Setup] = []
    for gpu in gpus:
        setup = Setup.of(catalog, model, gpu.id, layout="tp1")
        fits = [preset for preset in setup.presets() if preset.fits]
        # Few ask for several nodes where two GPUs would do. Those grids are filled in the browser.
        most = 8 if any(preset.gpus <= 2 for preset in fits) else math.inf
        fitting = [preset.layout for preset in fits if preset.gpus <= most]
        automatic = [Setup.of(catalog, model, gpu.id).layout] if fitting else []
        setups += [
            replace(setup, layout=layout) for layout in dict.fromkeys([*fitting, *automatic])
        ]
    setups.sort(key=lambda setup: setup.layout)  # like layouts share most of their terms
    files: Files = {}
    for first in range(0, len(setups), _SETUPS_AT_ONCE):
        some = setups[first : first + _SETUPS_AT_ONCE]
        for setup, seconds in zip(some, compute(some), strict=True):
            files |= script(grid_name(setup), compact(pack(seconds)))
    return files
