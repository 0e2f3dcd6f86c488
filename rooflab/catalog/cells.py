"""The cells of the calibration's tables, and the labels by which fitted terms apply to them."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from rooflab.catalog.architecture import bundled_architectures
from rooflab.catalog.engine import base_engines
from rooflab.catalog.profiles import profiles
from rooflab.catalog.terms import Labels
from rooflab.formula import Array
from rooflab.physics.kernels.family import FAMILIES, Family
from rooflab.physics.system.backends import SLOW_BACKENDS
from rooflab.physics.system.formats import TIMED


class Key(NamedTuple):
    """One cell of a family's tables."""

    profile: str
    engine: str
    variant: str
    link: str = ""


def table_shape(family: Family) -> tuple[int, ...]:
    shape = (len(profiles()), len(base_engines()), len(family.variants))
    return (*shape, len(family.links)) if family.links else shape


@functools.cache
def keys(family: Family) -> list[Key]:
    """In the order of the tables' entries."""
    axes = (profiles(), base_engines(), family.variants, family.links or ("",))
    return [Key(*each) for each in itertools.product(*axes)]


def hardware_labels(profile: str) -> dict[str, tuple[str, ...]]:
    name, gpu, in_racks = profiles()[profile]
    architecture = bundled_architectures()[name]
    return {
        "architecture": architecture.lineage,
        "gpu": (gpu,) if gpu else (),
        "system": ("rack",) if in_racks else (),
        "kernels_like": (architecture.kernels_like,) if architecture.kernels_like else (),
    }


def labels(family: Family, key: Key) -> Labels:
    """Only one PCIe machine was timed, so its collectives say nothing of its GPU."""
    timed, hardware = TIMED.get(key.variant), hardware_labels(key.profile)
    for like in hardware["kernels_like"] if family.role else ():
        hardware["architecture"] += bundled_architectures()[like].lineage
    return {
        **({} if key.link == "pcie" else hardware),
        "engine": () if key.variant in family.library_variants else (key.engine,),
        "variant": (key.variant,),
        "arithmetic": (timed.arithmetic,) if timed else (),
        "link": (key.link,) if key.link in ("pcie", "rack") else (),
    }


def _matches(held: Labels, wanted: Mapping[str, Sequence[str]]) -> bool:
    return all(set(held.get(label, ())) & set(values) for label, values in wanted.items())


def slow_backend(family: Family, key: Key) -> str:
    """The id of the slow backend that this cell's kernels were timed on, if any."""
    backends = {name: each for name, each in SLOW_BACKENDS.items() if each.family == family.name}
    held = labels(family, key)
    return next((name for name, each in backends.items() if _matches(held, each.cells)), "")


def slow_backend_table() -> Array:
    """By [GPU, engine, backend], 1 where that backend was timed for some variant and link."""
    table = np.zeros((len(profiles()), len(base_engines()), len(SLOW_BACKENDS)))
    for index, (name, backend) in enumerate(SLOW_BACKENDS.items()):
        family = FAMILIES[backend.family]
        timed = [slow_backend(family, key) == name for key in keys(family)]
        table[..., index] = np.reshape(timed, (*table.shape[:2], -1)).any(axis=2)
    return table


def timed_labels(family: Family, key: Key) -> Labels:
    """The labels of the cell's measured rows. A slow backend's say nothing of engine or format."""
    if not (backend := slow_backend(family, key)):
        return labels(family, key)
    return {**hardware_labels(key.profile), "backend": (f"{backend}/{key.engine}/{key.variant}",)}
