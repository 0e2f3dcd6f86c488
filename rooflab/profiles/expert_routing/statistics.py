"""The figures of one run. They cover decode rows, and means weigh layers equally."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from rooflab.profiles.expert_routing import expected
from rooflab.profiles.expert_routing.metrics import Metrics, Totals
from rooflab.profiles.expert_routing.trace import DECODE, MISS, Column, Trace
from rooflab.text import say

TOP = 8


@dataclass(frozen=True)
class Coverage:
    """The distinct experts that a number of decode steps reach in one layer."""

    tokens: int
    consecutive: float
    scattered: float
    """For steps drawn from anywhere in the run, which is nearer to a batch."""
    uniform: float
    modeled: float


@dataclass(frozen=True)
class Uniform:
    """What a run of this length would show if each token chose its experts at random."""

    repeat_rate: float
    mean_unique_experts: float
    mean_top8_share: float


@dataclass(frozen=True)
class HotExpert:
    expert: int
    rows: int
    share: float


@dataclass(frozen=True)
class Run:
    """`docs/routing.md` defines each field. Lists by layer follow `moe_layers`."""

    name: str
    evidence: str
    model: str | None
    arch: str | None
    layers: int
    moe_layers: list[int]
    experts: int
    top_k: int
    rows: int
    turns: int
    unknown_weights: int
    decode_rows: int
    decode_steps: int
    first_decode_step: int | None
    decode_residency: list[int] | None
    decode_hit_rate: float | None
    decode_dropped: int | None
    decode_read_bytes: int | None
    prefill_read_bytes: int | None
    repeats: int
    repeat_chances: int
    repeat_rate: float | None
    unique_experts: list[int]
    mean_unique_experts: float | None
    top8_shares: list[float | None]
    mean_top8_share: float | None
    hit_rates: list[float | None]
    hot_experts: list[list[HotExpert]]
    expert_bytes: list[int | None]
    bank_bytes: int | None
    touched_bytes: int | None
    expert_skew: float | None
    modeled_skew: float
    uniform: Uniform | None
    coverage: list[Coverage]
    metrics: Totals | None
    notes: list[str]
    _trace: Trace
    _metrics: Metrics | None


def _shares(parts: Column, wholes: Column) -> list[float | None]:
    return [p / w if w else None for p, w in zip(parts.tolist(), wholes.tolist(), strict=True)]


def _mean(values: list[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


def _hot(counts: Column) -> list[HotExpert]:
    busiest = np.argsort(-counts, kind="stable")[:TOP]
    pairs = zip(busiest.tolist(), counts[busiest].tolist(), strict=True)
    return [HotExpert(expert, rows, rows / int(counts.sum())) for expert, rows in pairs if rows]


def _skew(counts: Column, top_k: int) -> float | None:
    """The deviation of experts' popularity over its mean, without the spread due to chance.

    An expert that each of n tokens chooses with chance p has c rows, and c (c - 1) averages
    n (n - 1) p².
    """
    counts = counts[counts.sum(axis=1) >= 2 * top_k]
    if not len(counts):
        return None
    tokens = counts.sum(axis=1) / top_k
    mean_square = (counts * (counts - 1)).mean(axis=1) / (tokens * (tokens - 1))
    return math.sqrt(max(0, mean_square.mean() * (counts.shape[1] / top_k) ** 2 - 1))


def _coverage(trace: Trace, tokens: Column, layers: int) -> list[Coverage]:
    """Exact means over every window, and every subset, of `tokens`."""
    steps = len(tokens)
    rows = np.isin(trace.token, tokens)
    expert = trace.layer_index[rows] * trace.experts + trace.columns["expert"][rows]
    uses = np.sort(expert * steps + np.searchsorted(tokens, trace.token[rows]))
    expert, step = np.divmod(uses[np.diff(uses, prepend=-1) > 0], steps)
    first = np.flatnonzero(np.diff(expert, prepend=-1))
    counts = np.diff(first, append=len(expert))
    # A window lacks an expert only if it lies within one of that expert's idle stretches.
    idle = np.diff(step, prepend=-1) - 1
    idle[first] = step[first]
    idle = np.r_[idle, steps - 1 - step[first + counts - 1]]
    sizes = sorted({*(2**power for power in range(steps.bit_length())), steps})
    estimates = expected.experts_touched(sizes, trace.experts, trace.top_k)
    found = []
    for size, uniform, modeled in zip(
        sizes, estimates["uniform"], estimates["modeled"], strict=True
    ):
        lacking = np.maximum(0, idle - size + 1).sum() / (steps - size + 1)
        undrawn = np.maximum(0, 1 - size / (steps - np.arange(steps))).cumprod()[counts - 1].sum()
        reached = (float(len(first) - absent) / layers for absent in (lacking, undrawn))
        found.append(Coverage(size, next(reached), next(reached), float(uniform), float(modeled)))
    return found


def _uniform(trace: Trace, rows_by_layer: Column) -> Uniform:
    tokens = np.ceil(rows_by_layer / trace.top_k)
    one, *touched = expected.experts_touched([1, *tokens], trace.experts, trace.top_k)["uniform"]
    share = expected.uniform_top_share(int(tokens.max()), trace.experts, trace.top_k, TOP)
    return Uniform(float(one / trace.experts), float(np.mean(touched)), share)


def _notes(steps: int, whole_steps: int, metrics: Metrics | None) -> list[str]:
    tokens = len(metrics.columns["step"]) if metrics else steps
    causes = {
        "no_decode": not steps,
        "partial_steps": whole_steps < steps,
        "other_length": tokens != steps,
        "no_summary": metrics and not metrics.summary,
    }
    values = {"steps": steps, "partial": steps - whole_steps, "tokens": tokens}
    return [say(f"cli.route.note.{key}", **values) for key, holds in causes.items() if holds]


def summarise(name: str, trace: Trace, metrics: Metrics | None, evidence: str = "measured") -> Run:
    columns, layers = trace.columns, len(trace.moe_layers)
    decode = columns["phase"] == DECODE
    layer_of_row = trace.layer_index[decode]
    counts = np.bincount(
        layer_of_row * trace.experts + columns["expert"][decode], minlength=layers * trace.experts
    ).reshape(layers, -1)
    rows, unique = counts.sum(axis=1), (counts > 0).sum(axis=1)
    active_layers = int((rows > 0).sum())
    top8 = _shares(np.sort(counts)[:, -TOP:].sum(axis=1), rows)

    residency, hit_rates = None, _shares(rows, 0 * rows)
    if "residency" in columns:
        found = columns["residency"][decode]
        residency = np.bincount(found, minlength=3).tolist()
        hit_rates = _shares(np.bincount(layer_of_row[found != MISS], minlength=layers), rows)

    def total(column: str, among: Column) -> int | None:
        return int(columns[column][among].sum()) if column in columns else None

    chances, repeats = (int(flags[decode].sum()) for flags in trace.repeats)
    sizes = [trace.expert_bytes.get(layer) for layer in trace.moe_layers.tolist()]
    known = np.array([size for size in sizes if size], np.int64)
    tokens = trace.tokens(DECODE)
    whole = tokens[np.bincount(trace.token)[tokens] == active_layers * trace.top_k]
    return Run(
        name=name,
        evidence=evidence,
        model=trace.model,
        arch=trace.arch,
        layers=trace.layers,
        moe_layers=trace.moe_layers.tolist(),
        experts=trace.experts,
        top_k=trace.top_k,
        rows=len(decode),
        turns=len(np.unique(columns["turn"][trace.starts])),
        unknown_weights=int(np.isnan(columns["weight"]).sum()),
        decode_rows=len(layer_of_row),
        decode_steps=len(tokens),
        first_decode_step=int(columns["step"][trace.starts[tokens[0]]]) if len(tokens) else None,
        decode_residency=residency,
        decode_hit_rate=sum(residency[1:]) / len(layer_of_row)
        if residency and active_layers
        else None,
        decode_dropped=total("dropped", decode),
        decode_read_bytes=total("expert_bytes", decode),
        prefill_read_bytes=total("expert_bytes", ~decode),
        repeats=repeats,
        repeat_chances=chances,
        repeat_rate=repeats / chances if chances else None,
        unique_experts=unique.tolist(),
        mean_unique_experts=int(unique.sum()) / active_layers if active_layers else None,
        top8_shares=top8,
        mean_top8_share=_mean(top8),
        hit_rates=hit_rates,
        hot_experts=[_hot(layer) for layer in counts],
        expert_bytes=sizes,
        bank_bytes=int(known.sum()) * trace.experts if all(sizes) else None,
        touched_bytes=int(known @ unique) if all(sizes) and active_layers else None,
        expert_skew=_skew(counts, trace.top_k),
        modeled_skew=expected.fitted_skew(),
        uniform=_uniform(trace, rows[rows > 0]) if active_layers else None,
        coverage=_coverage(trace, whole, active_layers) if len(whole) else [],
        metrics=metrics.totals() if metrics else None,
        notes=[*trace.notes, *_notes(len(tokens), len(whole), metrics)],
        _trace=trace,
        _metrics=metrics,
    )
