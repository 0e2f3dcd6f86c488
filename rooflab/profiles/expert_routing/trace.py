"""A route file's rows, checked and in order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflab.files.table import column_key, first_header
from rooflab.physics.system.inputs import MAX_LAYERS
from rooflab.profiles.expert_routing.table import Table, read_table, refusal
from rooflab.text import say

Column: TypeAlias = NDArray[Any]

PREFILL, DECODE = 0, 1
MISS, HIT, PREFETCHED = 0, 1, 2
MAX_EXPERTS = 8192
MAX_TOP_K = 64
MAX_EXPERT_BYTES = 10**12

_RANGES = {
    "turn": (0, 2**31 - 1),
    "phase": (PREFILL, DECODE),
    "step": (-(2**31), 2**31 - 1),
    "layer": (0, MAX_LAYERS - 1),
    "slot": (0, MAX_TOP_K - 1),
    "expert": (0, MAX_EXPERTS - 1),
    "residency": (MISS, PREFETCHED),
    "expert_bytes": (0, MAX_EXPERT_BYTES),
    "dropped": (0, 1),
}
_IDENTITY = ("turn", "phase", "step", "layer", "slot")
_REQUIRED = ("phase", "step", "layer", "slot", "expert")
_KEYS = {column_key(name): name for name in (*_RANGES, "weight")}
_MAX_WEIGHT = 1e30


@dataclass(frozen=True)
class Trace:
    """Rows are sorted by turn, phase, step, layer and slot. A column may be absent."""

    columns: dict[str, Column]
    experts: int
    top_k: int
    layers: int
    expert_bytes: dict[int, int]
    """One expert's size in each layer for which the file gives it."""
    model: str | None = None
    arch: str | None = None
    notes: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    """The file's other columns."""

    @cached_property
    def moe_layers(self) -> Column:
        return np.unique(self.columns["layer"])

    @cached_property
    def layer_index(self) -> Column:
        """Each row's layer, as an index into `moe_layers`."""
        return np.searchsorted(self.moe_layers, self.columns["layer"])

    @cached_property
    def token(self) -> Column:
        """A number that the rows of one turn, phase and step share. It counts from 0."""
        return np.cumsum(np.append(False, _differs(self.columns, _IDENTITY[:3])))

    @cached_property
    def starts(self) -> Column:
        """The first row of each token."""
        return np.flatnonzero(np.diff(self.token, prepend=-1))

    def tokens(self, phase: int) -> Column:
        """The tokens of a phase whose step is known."""
        phases, steps = (self.columns[name][self.starts] for name in ("phase", "step"))
        return np.flatnonzero((phases == phase) & (steps >= 0))

    @cached_property
    def repeats(self) -> tuple[Column, Column]:
        """For each row, whether its layer ran in the step before, and chose its expert there."""
        turn, phase, step = (self.columns[name][self.starts] for name in _IDENTITY[:3])
        follows = (np.diff(turn) == 0) & (np.diff(phase) == 0) & (np.diff(step) == 1)
        follows = np.r_[False, follows & (step[:-1] >= 0)][self.token]
        cell = self.token * len(self.moe_layers) + self.layer_index
        before = cell - len(self.moe_layers)
        expert = self.columns["expert"]
        compared = follows & _among(before, cell)
        chosen = np.sort(cell * self.experts + expert)
        return compared, compared & _among(before * self.experts + expert, chosen)


def _among(values: Column, ordered: Column) -> Column:
    found: Column = ordered[np.searchsorted(ordered, values).clip(max=len(ordered) - 1)] == values
    return found


def _differs(columns: Mapping[str, Column], names: Sequence[str]) -> Column:
    """For each row but the first, whether it differs from the one before."""
    found: Column = np.logical_or.reduce([np.diff(columns[name]) != 0 for name in names])
    return found


def _integer_column(table: Table, name: str, low: int, high: int) -> Column:
    values = table.columns[name]
    wrong = ~((values >= low) & (values <= high) & (values == np.floor(values)))
    if wrong.any():
        row = int(wrong.argmax())
        value = "empty" if np.isnan(values[row]) else f"{values[row]:.15g}"
        raise refusal(
            "out_of_range", line=table.lines[row], column=name, value=value, low=low, high=high
        )
    return values.astype(np.int64)


def _stated(pairs: Mapping[str, str], key: str, high: int) -> int | None:
    text = pairs.get(key)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= high):
        raise refusal("bad_preamble", name=key, value=text[:40], high=high)
    return int(text)


def _expert_sizes(table: Table) -> dict[int, int]:
    pairs = (
        (_stated(line, "layer", MAX_LAYERS), _stated(line, "expert_bytes", MAX_EXPERT_BYTES))
        for line in table.comments
    )
    return {layer: size for layer, size in pairs if layer is not None and size}


def _check_end(columns: Mapping[str, Column], sizes: Mapping[int, int], line: int) -> None:
    """A file that ends inside its last number still has a whole row there."""
    size, read = sizes.get(columns["layer"][-1], 0), columns.get("expert_bytes", [0])[-1]
    if 0 < read < size and str(size).startswith(str(read)):
        raise refusal("cut_short", line=line)


def _in_order(columns: Mapping[str, Column], lines: Column) -> dict[str, Column]:
    order = np.lexsort([columns[name] for name in reversed(_IDENTITY)])
    ordered = {name: values[order] for name, values in columns.items()}
    twice = ~_differs(ordered, _IDENTITY) & (ordered["step"][1:] >= 0)
    if twice.any():
        first, second = lines[order[int(twice.argmax()) :][:2]]
        raise refusal("row_twice", first=first, second=second)
    return ordered


def _checked_columns(table: Table, experts: int, layers: int) -> dict[str, Column]:
    ranges = _RANGES | {
        "expert": (0, experts - 1),
        "layer": (0, layers - 1),
    }
    columns = {"turn": np.zeros(len(table.lines), np.int64)} | {
        name: _integer_column(table, name, *ends)
        for name, ends in ranges.items()
        if name in _REQUIRED or not np.isnan(table.columns.get(name, np.nan)).all()
    }
    weights = table.columns.get("weight", np.full(len(table.lines), np.nan))
    if (huge := abs(weights) > _MAX_WEIGHT).any():
        line, value = table.lines[huge][0], weights[huge][0]
        raise refusal("not_a_number", line=line, column="weight", value=value)
    return columns | {"weight": weights}


def read_trace(lines: Sequence[str]) -> Trace:
    """Parse a route file's lines. Raises `RooflabError`, without the file's name."""
    header = first_header(lines, _KEYS)
    if header is None:
        raise refusal("unknown")
    if missing := [name for name in _REQUIRED if name not in header.header]:
        raise refusal("missing_columns", names=", ".join(missing))
    table = read_table(lines, header, _KEYS)
    preamble = {key: value for line in table.comments for key, value in line.items()}
    experts = _stated(preamble, "n_expert", MAX_EXPERTS)
    layers = _stated(preamble, "n_layer", MAX_LAYERS)
    columns = _checked_columns(table, experts or MAX_EXPERTS, layers or MAX_LAYERS)
    sizes = _expert_sizes(table)
    _check_end(columns, sizes, table.lines[-1])

    notes = []
    top_k = int(columns["slot"].max()) + 1
    if (stated := _stated(preamble, "n_expert_used", MAX_EXPERTS)) and stated != top_k:
        notes.append(say("cli.route.note.top_k", stated=stated, found=top_k))
    if not experts:
        experts = int(columns["expert"].max()) + 1
        notes.append(say("cli.route.note.experts", experts=experts))
    if top_k > experts:
        raise refusal("top_k", top_k=top_k, experts=experts)
    if unknown := int((columns["step"] < 0).sum()):
        notes.append(say("cli.route.note.unknown_steps", rows=f"{unknown:,}"))
    return Trace(
        _in_order(columns, table.lines),
        experts,
        top_k,
        layers or int(columns["layer"].max()) + 1,
        sizes,
        preamble.get("model"),
        preamble.get("arch"),
        notes,
        table.unused,
    )
