"""A pool of KV blocks with LRU eviction, allocated in pages or as contiguous ranges."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

MODES = ("paged", "contiguous")
ACTIONS = ("admit", "release", "evict", "touch")

Extents = list[tuple[int, int]]
"""Ranges of blocks, each as its first block and its length."""


class Event(NamedTuple):
    tick: int
    action: str
    id: str
    tokens: int = 0
    reserved: int = 0


@dataclass(frozen=True)
class Change:
    """What an event did."""

    outcome: str
    """admitted, recomputed, released, evicted, touched, failed, duplicate or ignored."""
    taken: Extents
    used: int
    """How many of the blocks taken hold tokens."""
    freed: list[str]
    """The requests whose blocks were released or evicted."""
    counts: dict[str, int]


@dataclass
class _Resident:
    admission: Event
    extents: Extents
    last_use: int


class Pool:
    def __init__(self, blocks: int, block_tokens: int, mode: str) -> None:
        self.block_tokens, self.mode = block_tokens, mode
        self.occupied = bytearray(blocks)
        self.residents: dict[str, _Resident] = {}
        self.evicted: dict[str, Event] = {}
        self.used_blocks = self.evicted_blocks = self.recomputed_blocks = 0

    def apply(self, event: Event) -> Change:
        name, action = event.id, event.action
        if name in self.residents and action == "touch":
            self.residents[name].last_use = event.tick
            return self._change("touched")
        if name in self.residents and action != "admit":
            self._remove(name, evict=action == "evict")
            return self._change("evicted" if action == "evict" else "released", freed=[name])
        if action == "admit":
            known = name in self.residents or name in self.evicted
            return self._change("duplicate") if known else self._allocate(event, event.tick)
        if name in self.evicted and action == "touch":
            return self._allocate(self.evicted[name], event.tick)
        forgotten = action == "release" and self.evicted.pop(name, None) is not None
        return self._change("released" if forgotten else "ignored")

    def counts(self) -> dict[str, int]:
        free = self.occupied.count(0)
        return {
            "reserved_blocks": len(self.occupied) - free,
            "used_blocks": self.used_blocks,
            "free_blocks": free,
            "evicted_blocks": self.evicted_blocks,
            "recomputed_blocks": self.recomputed_blocks,
            "fragmentation_blocks": free - max(map(len, self.occupied.split(b"\1"))),
        }

    def blocks(self) -> dict[str, list[int]]:
        return {
            name: [
                block for first, length in each.extents for block in range(first, first + length)
            ]
            for name, each in sorted(self.residents.items())
        }

    def _change(self, outcome: str, freed: Sequence[str] = (), holder: str | None = None) -> Change:
        resident = None if holder is None else self.residents[holder]
        used = self._blocks_for(resident.admission.tokens) if resident else 0
        return Change(outcome, resident.extents if resident else [], used, [*freed], self.counts())

    def _blocks_for(self, tokens: int) -> int:
        return -(-tokens // self.block_tokens)

    def _allocate(self, admission: Event, tick: int) -> Change:
        needed = self._blocks_for(admission.reserved)
        if needed > len(self.occupied):
            return self._change("failed")
        occupied, victims = self.occupied.copy(), []
        if (free := occupied.count(0)) < needed:
            for _, name in sorted((each.last_use, name) for name, each in self.residents.items()):
                victims.append(name)
                free += _mark(occupied, self.residents[name].extents, 0)
                if free >= needed:
                    break
        if not (extents := self._place(occupied, needed)):
            return self._change("failed")
        for name in victims:
            self._remove(name, evict=True)
        _mark(self.occupied, extents, 1)
        self.residents[admission.id] = _Resident(admission, extents, tick)
        self.used_blocks += self._blocks_for(admission.tokens)
        recomputed = self.evicted.pop(admission.id, None)
        self.recomputed_blocks += needed if recomputed else 0
        return self._change("recomputed" if recomputed else "admitted", victims, admission.id)

    def _place(self, occupied: bytearray, needed: int) -> Extents:
        if self.mode == "contiguous":
            first = occupied.find(bytes(needed))
            return [(first, needed)] if first >= 0 else []
        extents = []
        for gap in re.finditer(b"\0+", occupied):
            extents.append((gap.start(), min(needed, len(gap[0]))))
            if not (needed := needed - extents[-1][1]):
                break
        return extents

    def _remove(self, name: str, *, evict: bool) -> None:
        resident = self.residents.pop(name)
        blocks = _mark(self.occupied, resident.extents, 0)
        self.used_blocks -= self._blocks_for(resident.admission.tokens)
        if evict:
            self.evicted[name] = resident.admission
            self.evicted_blocks += blocks


def _mark(occupied: bytearray, extents: Extents, value: int) -> int:
    for first, length in extents:
        occupied[first : first + length] = bytes([value]) * length
    return sum(length for _, length in extents)
