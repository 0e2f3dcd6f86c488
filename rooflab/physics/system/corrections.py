"""Factors on the fitted times of an inference step, which a user's own runs may move from 1.

They scale only what the modeled basis adds, and a kernel still never beats its operator time.
"""

from rooflab.formula import Sym, named, variable

LOW, HIGH = 0.2, 5.0
"""The range of each."""

NAMES = ("decode", "prefill", "collectives", "fixed", "host", "front_end")
"""In the order in which a link gives them."""
VARIABLES = {name: f"{name}_correction" for name in NAMES}
DEFAULTS = dict.fromkeys(VARIABLES.values(), 1.0)


def correction(name: str) -> Sym:
    return named(VARIABLES[name], variable(VARIABLES[name]))
