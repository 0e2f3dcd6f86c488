"""How often a session finds its prefix in an LRU cache, by Che's approximation.

An LRU cache keeps everything for about the same time after its last use: the lifetime at which
what is alive just fills it. A turn hits if its pause was shorter. Times are in mean pauses, so
only the shape of the pauses matters.
"""

from __future__ import annotations

from rooflab.formula import Num, Sym, exp, maximum, minimum, named, where
from rooflab.physics.system.inputs import choice

PAUSES = choice("pauses", "agent", "exponential", "equal")
TAIL = 0.377
"""The generalised Pareto shape with a P99 of 81.4 / 5.2 medians, as in published agent traces."""
NEWTON_STEPS = 8


def _by_pauses(agent: Sym, exponential: Sym, equal: Sym) -> Sym:
    return where(
        PAUSES.equals("agent"), agent, where(PAUSES.equals("exponential"), exponential, equal)
    )


def _longer(time: Sym) -> Sym:
    """The share of pauses that are longer than a time."""
    agent = (1 + TAIL / (1 - TAIL) * time) ** (-1 / TAIL)
    return named("longer_pauses", _by_pauses(agent, exp(-time), time < 1))


def _resident(time: Sym) -> Sym:
    """The mean of min(pause, time): the share of paused sessions that are still cached."""
    agent = 1 - (1 + TAIL / (1 - TAIL) * time) ** (1 - 1 / TAIL)
    return named("resident_share", _by_pauses(agent, 1 - exp(-time), minimum(time, 1)))


def hit_share(*, capacity: Sym, paused: Num, finished: Num) -> Sym:
    """The share of returning turns that hit.

    `paused` is the bytes of all sessions that will return. `finished` is the bytes of those that
    end during a mean pause, which linger for a whole lifetime. The cache is full when
    paused x resident(lifetime) + finished x lifetime = capacity. That is concave, so Newton's
    method climbs to the root from below.
    """
    lifetime = maximum(capacity / (paused + finished), (capacity - paused) / finished)
    for _ in range(NEWTON_STEPS):
        lifetime = named("lifetime_so_far", lifetime)
        spare = capacity - paused * _resident(lifetime) - finished * lifetime
        lifetime = lifetime + spare / (paused * _longer(lifetime) + finished)
    return 1 - _longer(named("cache_lifetime", lifetime))
