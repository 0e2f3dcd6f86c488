"""One collective on its own, as nccl-tests times it, and a GPU's bandwidths from HBM to spine."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from rooflab.formula import Frame, Num, Sym, at, const, maximum, mix, named, variable, where
from rooflab.physics.kernels import collectives, nccl
from rooflab.physics.kernels.work import HBM_RATE
from rooflab.physics.system.architectures import ON_PCIE
from rooflab.physics.system.fabric import LEAF_GPUS, NIC_RATE, OVERSUBSCRIPTION, UPLINKS, Route
from rooflab.physics.system.inputs import Input, choice
from rooflab.physics.system.layout import DOMAIN_GPUS, Group
from rooflab.physics.system.levels import BASES, BASIS_CHOSEN, Level

LARGE_BYTES = 64 * 2**20
"""Errors are reported separately for messages above this size."""
OPS = tuple(collectives.OPERATIONS)
TEST = {
    entry.name: entry
    for entry in (
        choice("collective", *OPS),
        Input("ranks", 64, low=2, high=2**17, slider=(2, 1024)),
        Input("message", 2**26, high=2**40, unit="B", slider=(2**10, 2**34)),
    )
}
GROUP, SIZE = Group(TEST["ranks"].value), TEST["message"].value


def of_op(figure: Callable[[str], Num]) -> Sym:
    """A figure of whichever collective is chosen."""
    chosen = const(figure(OPS[0]))
    for index, op in enumerate(OPS[1:], 1):
        chosen = where(TEST["collective"].value.eq(index), figure(op), chosen)
    return chosen


_WORKS = {op: price(GROUP, SIZE, library=True) for op, price in collectives.OPERATIONS.items()}
_IDEAL_S = named("ideal_s", at(of_op(lambda op: _WORKS[op].link_s), level=Level.IDEAL), "s")
_MESSAGE = named("message_bytes", SIZE, "B")
TEST_S = {
    "ideal": _IDEAL_S,
    "operator": at(of_op(lambda op: _WORKS[op].seconds), level=Level.LAUNCH),
    "modeled": maximum(_IDEAL_S, of_op(lambda op: nccl.seconds(op, GROUP, _MESSAGE))),
}
"""The time on each basis. In a test, the modeled time may be below the per-operator time."""

UNTESTED = (
    ~variable("on_nccl")
    | variable("on_mesh")
    | (GROUP.route(to_all=True).slowdown > 1)
    | ~variable("gpu_direct")
)
"""Whether the fabric is unlike all fitted ones: a mesh, a congested spine, or no GPUDirect."""


def on_basis(value: Num) -> Sym:
    """A value that depends on the level, on the chosen basis."""
    frames = (Frame.of(level=int(level)) for level in BASES.values())
    return mix(value, list(zip(BASIS_CHOSEN, frames, strict=True)))


SECONDS = named(
    "collective_s",
    where(BASIS_CHOSEN[0], _IDEAL_S, where(BASIS_CHOSEN[1], TEST_S["operator"], TEST_S["modeled"])),
    "s",
)


def bus_rate(seconds: Sym) -> Sym:
    """The bus bandwidth that nccl-tests prints, which is the rate a ring's links would need."""
    passes = where(TEST["collective"].equals("all_reduce"), 2, 1)
    return named("bus_bytes", passes * SIZE * (GROUP.size - 1) / GROUP.size, "B") / seconds


def time_range(factors: Mapping[str, Mapping[str, float]]) -> dict[str, Sym]:
    """The 80% range, from the ratios of measured to estimated time for small and large messages."""
    return {
        end: maximum(
            _IDEAL_S,
            named(
                f"{end}_factor",
                where(SIZE > LARGE_BYTES, *(factors[size][end] for size in ("large", "small"))),
            )
            * named("modeled_s", TEST_S["modeled"], "s"),
        )
        for end in ("low", "high")
    }


_OPTIONS = {op: {each.name: each for each in nccl.algorithms(op, GROUP)} for op in OPS}


def _of_algorithm(name: str, figure: Callable[[nccl.Algorithm], Num]) -> Sym:
    """A figure of one algorithm, or 0 if the chosen collective has no such algorithm."""
    return of_op(lambda op: figure(_OPTIONS[op][name]) if name in _OPTIONS[op] else 0)


def _algorithm(name: str) -> dict[str, Sym]:
    seconds = _of_algorithm(name, lambda each: each.seconds(_MESSAGE))
    return {
        "usable": _of_algorithm(name, lambda each: each.usable),
        "seconds": seconds,
        "bus_rate": bus_rate(seconds),
        "latency_s": _of_algorithm(name, lambda each: each.latency_s),
        "peak_rate": bus_rate(SIZE * _of_algorithm(name, lambda each: each.byte_s)),
    }


ALGORITHMS = {name: _algorithm(name) for name in ("ring", "tree", "in_switch", "direct")}
LATENCY_S = of_op(lambda op: nccl.latency_s(op, GROUP))
KNEE_BYTES = of_op(lambda op: nccl.knee_bytes(op, GROUP))


def placement(group: Group, *, to_all: bool = False) -> dict[str, Sym]:
    """Where a group's ranks sit.

    `scope` is 0 in one domain, 1 under one leaf and 2 across the spine.
    """
    route = group.route(to_all=to_all)
    return {
        "size": group.size,
        "domains": group.domains,
        "scope": (group.domains > 1) + (route.spine_share > 0),
        "slowdown": route.slowdown,
    }


_TO_ALL = TEST["collective"].equals("all_to_all")
PLACEMENT = {
    name: where(_TO_ALL, value, placement(GROUP)[name])
    for name, value in placement(GROUP, to_all=True).items()
}

_DOMAIN, _ALL_UP = Group(DOMAIN_GPUS), Route(const(1))
_RUNGS = {
    "hbm": HBM_RATE,
    "link": where(ON_PCIE, 0, _DOMAIN.link_bytes_per_s),
    "pcie": variable("pcie_bytes_per_s"),
    "nic": NIC_RATE,
    "spine": NIC_RATE / OVERSUBSCRIPTION,
    "ecmp": where(variable("on_ecmp"), NIC_RATE / _ALL_UP.slowdown, 0),
}
BANDWIDTHS = {
    name: {"rate": rate, "below_hbm": HBM_RATE / rate, "seconds": _MESSAGE / rate}
    for name, rate in _RUNGS.items()
}
"""Each link's rate per GPU while all GPUs send at once. A link that the fabric lacks has rate 0."""
SHAPE = {"leaf_gpus": LEAF_GPUS, "switch_reduces": nccl.SWITCH_REDUCES, "uplinks": UPLINKS}
