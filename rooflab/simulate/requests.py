"""A request, its state in the engine, its times, and the statistics that both schedulers report."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

POLICIES = ("static", "continuous", "chunked")

Prefix: TypeAlias = tuple[tuple[int, int], ...]
"""The parts of a prompt that other prompts may share, in order. Each is a key and its tokens.

Equal keys mean equal text up to the end of that part.
"""


class Request(NamedTuple):
    id: str
    arrival: float
    prompt: int
    output: int
    priority: int = 0
    """Lower goes first."""
    cached: int = 0
    """Tokens of the prompt that a prefix cache held, whatever the simulated cache holds."""
    prefix: Prefix = ()

    def fields(self) -> dict[str, object]:
        """The request as a record lists it."""
        return {name: value for name, value in self._asdict().items() if name != "prefix"}

    @property
    def skipped(self) -> int:
        """Prompt tokens that need no prefill. The last one always does, to give the first token."""
        return min(self.cached, self.prompt - 1)


@dataclass(slots=True)
class RequestState:
    """A request inside the engine."""

    index: int
    """Its position in the trace."""
    request: Request
    length: int
    """Its prompt and the tokens that it has produced, as of the last time it stopped decoding."""
    final_length: int
    """Its length when this engine is done with it."""
    computed_tokens: int = 0
    """How many of its tokens need no more prefill."""
    hit_tokens: int = 0
    """The same when it was first admitted."""
    has_output: bool = False
    first_decode_step: int = -1
    last_decode_step: int = -1
    tokens_per_step: float = 1
    admitted: float = math.nan
    first_token: float = math.nan
    intake_wait_s: float = 0
    cache_share: float = 0
    """The share of the KV cache that it needed on admission, counting what it shares."""
    final_cache_share: float = 0
    cache_share_per_step: float = 0


class Served(NamedTuple):
    """A request's times, on the clock of its arrival."""

    request: Request
    admitted: float
    first_token: float
    completed: float

    @property
    def ttft(self) -> float:
        return self.first_token - self.request.arrival

    @property
    def latency(self) -> float:
        return self.completed - self.request.arrival

    @property
    def tpot(self) -> float | None:
        """The mean gap between its tokens. A single token has none."""
        gaps = self.request.output - 1
        return (self.completed - self.first_token) / gaps if gaps else None


def percentile(ordered: Sequence[float], percent: float) -> float:
    """The nearest rank: value number ceil(p × n), counting from 1."""
    return ordered[max(1, math.ceil(percent * len(ordered) / 100 - 1e-9)) - 1]


def makespan(served: Sequence[Served]) -> float:
    return max(each.completed for each in served) - min(each.request.arrival for each in served)
