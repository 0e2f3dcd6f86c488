"""What every counter file is read into. A counter that the file lacks is None, never 0."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

MAX_KERNELS = 200_000
SECTOR_BYTES = 32


@dataclass(frozen=True)
class Kernel:
    """One launch, or all launches of a name added up."""

    name: str
    launches: int | None = 1
    time_s: float | None = None
    cycles: float | None = None
    dram_bytes: float | None = None
    dram_reads: float | None = None
    dram_writes: float | None = None
    """Reads and writes are counted in requests or sectors."""
    l2_accesses: float | None = None
    flops: float | None = None
    precision: str | None = None
    warp_instructions: float | None = None
    thread_instructions: float | None = None


@dataclass(frozen=True)
class Run:
    """One workload on one GPU or simulator configuration."""

    file: str
    format: str
    evidence: str
    kernels: list[Kernel]
    grain: str = "launch"
    """What a kernel stands for: a `launch`, a `name`, or the whole `run`."""
    workload: str | None = None
    device: str | None = None
    clock_hz: float | None = None
    peak_dram_bytes_per_s: float | None = None
    schedulers: float | None = None
    """Warp schedulers on the whole GPU. Each issues one instruction per cycle."""
    notes: list[str] = field(default_factory=list)


def total_or_none(values: Iterable[float | None]) -> float | None:
    """The sum, or None if any part is unknown."""
    parts = list(values)
    known = [part for part in parts if part is not None]
    return sum(known) if known and len(known) == len(parts) else None


def product(*values: float | None) -> float | None:
    result = 1.0
    for value in values:
        if value is None:
            return None
        result *= value
    return result


def ratio(above: float | None, below: float | None) -> float | None:
    return above / below if above is not None and below else None


def first_known(*values: float | None) -> float | None:
    return next((value for value in values if value is not None), None)
