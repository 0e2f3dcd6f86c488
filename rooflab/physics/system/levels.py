"""The steps from the ideal to the modeled time. Each level adds one effect to the one before.

The step is traced once with the level as a variable, so the three bases and the waterfall
between them cannot disagree.
"""

from enum import IntEnum

from rooflab.formula import Sym, variable, where


class Level(IntEnum):
    IDEAL = 0
    ACCOUNTING = 1
    EXPERTS_TOUCHED = 2
    SERIALISATION = 3
    LAUNCH = 4
    EFFICIENCY = 5
    IMBALANCE = 6
    ENGINE_OVERHEAD = 7


BASES = {"ideal": Level.IDEAL, "operator": Level.LAUNCH, "modeled": Level.ENGINE_OVERHEAD}


def counts(level: Level) -> Sym:
    """Whether the effect that `level` adds is in force."""
    return variable("level") >= int(level)


BASIS_CHOSEN = [where(variable("basis").eq(index), 1, 0) for index in range(len(BASES))]
"""For each basis, whether it is the one asked for."""


def added_s(before: Sym, after: Sym) -> Sym:
    """The time that a level adds. Where it adds none, this is 0 and not rounding noise."""
    return where(after > before * (1 + 1e-13), after - before, 0)
