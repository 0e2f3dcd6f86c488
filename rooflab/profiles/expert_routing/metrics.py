"""The time, reads and page faults of each decoded token."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from rooflab.files.table import column_key, first_header
from rooflab.formula import Array
from rooflab.profiles.expert_routing.table import read_table, refusal
from rooflab.profiles.expert_routing.trace import DECODE, Trace

COLUMNS = (
    *("turn", "step", "wall_ms", "majflt", "read_bytes", "io_ms", "stall_ms", "mgmt_ms"),
    *("compute_ms", "cpu_ms", "cache_hit_pct", "mtp_batch"),
)
_KEYS = {column_key(name): name for name in COLUMNS}
_LARGEST = 1e15
_IRRELEVANT = re.compile("steps|denseresidentfrac|(majflt|cachebudget|rss|swap|mem).*mib")
"""Columns that affect no figure: the tokens asked for, and the state of the machine's memory."""


@dataclass(frozen=True)
class Totals:
    """A figure that the file does not give for every token is None."""

    tokens: int
    mean_wall_s: float | None
    tokens_per_s: float | None
    read_bytes: float | None
    major_faults: float | None
    cumulative_hit_rate: float | None
    """As the engine reports it, which includes prefill."""


@dataclass(frozen=True)
class Metrics:
    columns: dict[str, Array]
    """In the file's units, NaN where unknown."""
    summary: dict[str, str]
    """The last `# summary` line. Empty if the run did not finish."""
    unused: list[str] = field(default_factory=list)
    """The columns that are not read, except for the irrelevant ones."""

    def _sum(self, name: str) -> float | None:
        total = float(np.sum(self.columns.get(name, np.nan)))
        return None if np.isnan(total) else total

    def totals(self) -> Totals:
        tokens, wall_ms = len(self.columns["step"]), self._sum("wall_ms")
        hit_pct = float(self.columns.get("cache_hit_pct", [np.nan])[-1])
        return Totals(
            tokens,
            None if wall_ms is None else wall_ms / 1000 / tokens,
            1000 * tokens / wall_ms if wall_ms and wall_ms > 1e-9 else None,
            self._sum("read_bytes"),
            self._sum("majflt"),
            None if np.isnan(hit_pct) else hit_pct / 100,
        )

    def positions(self, trace: Trace) -> Array:
        """Each token's step in the trace. Here steps count from 1 in every turn."""
        first_rows = trace.starts[trace.tokens(DECODE)][::-1]
        turns, steps = (trace.columns[name][first_rows].tolist() for name in ("turn", "step"))
        prompts = dict(zip(turns, steps, strict=True))
        stated = self.summary.get("n_prompt", "")
        if list(prompts) == [0] and stated.isascii() and stated.isdigit() and len(stated) < 10:
            prompts[0] = int(stated)
        token_turns = self.columns.get(
            "turn", np.full_like(self.columns["step"], min(prompts, default=0))
        )
        firsts: Array = np.array([prompts.get(turn, np.nan) for turn in token_turns.tolist()])
        return firsts + self.columns["step"] - 1


def read_metrics(lines: Sequence[str]) -> Metrics:
    """Read any version of the format. Raises `RooflabError`, without the file's name."""
    header = first_header(lines, _KEYS)
    if header is None or not {"step", "wallms"} <= set(header.header):
        raise refusal("not_metrics")
    table = read_table(lines, header, _KEYS)
    for name, values in table.columns.items():
        if (huge := abs(values) > _LARGEST).any():
            line, value = table.lines[huge][0], values[huge][0]
            raise refusal("not_a_number", line=line, column=name, value=value)
        if name != "compute_ms":  # a remainder; elsewhere -1 stands for "not measured"
            values[values < 0] = np.nan
    summaries = [line for line in table.comments if "tok/s" in line or "n_prompt" in line]
    unused = [name for name in table.unused if not _IRRELEVANT.fullmatch(column_key(name))]
    return Metrics(table.columns, summaries[-1] if summaries else {}, unused)
