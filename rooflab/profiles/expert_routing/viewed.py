"""Route traces as the viewer takes them, in typed arrays."""

from __future__ import annotations

import base64
import gzip
import math
from typing import Any

import numpy as np

from rooflab.estimate.result import jsonable
from rooflab.profiles.expert_routing.expected import uniform_formula
from rooflab.profiles.expert_routing.statistics import Run
from rooflab.profiles.expert_routing.trace import DECODE, MISS, PREFILL, Column, Trace

HEATMAP_COLUMNS = 256


def encode_column(values: Column, kind: str = "") -> dict[str, str]:
    """A typed array, gzipped. Whole numbers take the narrowest type that holds them."""
    if not kind:
        low, high = values.min(initial=0), values.max(initial=0)
        kinds = ("uint8", "uint16", "int32")
        kind = next((k for k in kinds if np.iinfo(k).min <= low <= high <= np.iinfo(k).max), "")
    kind = kind or "float64"
    raw = values.astype(np.dtype(kind).newbyteorder("<")).tobytes()
    return {"type": kind, "gzip": base64.b64encode(gzip.compress(raw, 6, mtime=0)).decode()}


def _misses(trace: Trace, tokens: Column) -> dict[str, Any] | None:
    """By layer, the share of rows that miss in each group of `width` tokens."""
    if "residency" not in trace.columns or not len(tokens):
        return None
    width = math.ceil(len(tokens) / HEATMAP_COLUMNS)
    groups = math.ceil(len(tokens) / width)
    rows = np.isin(trace.token, tokens)
    cell = trace.layer_index[rows] * groups + np.searchsorted(tokens, trace.token[rows]) // width
    size = groups * len(trace.moe_layers)
    routed = np.bincount(cell, minlength=size)
    missed = np.bincount(cell, trace.columns["residency"][rows] == MISS, size)
    shares = np.where(routed, missed / np.maximum(routed, 1), np.nan)
    return {"width": width, "shares": encode_column(shares, "float32")}


def _phase(trace: Trace, phase: int) -> dict[str, Any]:
    tokens = trace.tokens(phase)
    ends = np.r_[trace.starts[1:], len(trace.token)]
    return {
        "starts": encode_column(trace.starts[tokens]),
        "ends": encode_column(ends[tokens]),
        "misses": _misses(trace, tokens),
    }


def viewed(run: Run) -> dict[str, Any]:
    """`templates/pages/profile_routing/data.js` describes it."""
    trace, metrics = run._trace, run._metrics
    rows = {**trace.columns, "repeat": trace.repeats[1].astype(int)}
    tokens = {**metrics.columns, "position": metrics.positions(trace)} if metrics else {}
    return {
        "figures": jsonable(run),
        "formula": uniform_formula(run.decode_steps, run.experts, run.top_k),
        "rows": {k: encode_column(v, "float32" if k == "weight" else "") for k, v in rows.items()},
        "phases": {"prefill": _phase(trace, PREFILL), "decode": _phase(trace, DECODE)},
        "tokens": {name: encode_column(values, "float64") for name, values in tokens.items()},
    }
