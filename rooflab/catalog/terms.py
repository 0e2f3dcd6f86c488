"""Fitted parameters as shared terms.

A cell is one case to price, such as FP8 GEMMs in vLLM on an H200, and its labels say which. A term
names some labels, and multiplies a parameter in every cell that has them all. The term that names
none is the parameter's common value.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from rooflab.formula import Array
from rooflab.physics.kernels.family import Parameter

Labels: TypeAlias = Mapping[str, tuple[str, ...]]
"""A label may have several values, as an architecture comes with its ancestors."""
Term: TypeAlias = tuple[tuple[str, str], ...]
Terms: TypeAlias = dict[tuple[str, Term], float]
"""By parameter and term, the logarithm of the factor."""

COLUMNS = ("parameter", "term", "value")
EDGE = 0.04
"""Within this log distance of a bound, a parameter slows down to meet it smoothly."""


def design(cells: Sequence[Labels], terms: Sequence[Term]) -> Array:
    """By [cell, term], 1 where the term applies."""
    held = [{(name, value) for name in cell for value in cell[name]} for cell in cells]
    applies = [[labels.issuperset(term) for term in terms] for labels in held]
    return np.array(applies, np.float64).reshape(len(cells), len(terms))


def bounded(logs: Array, parameters: Iterable[Parameter]) -> Array:
    """Keeps logarithms, by [..., parameter], within the parameters' bounds."""
    low, high = np.log([(parameter.low, parameter.high) for parameter in parameters]).T
    under, over = (np.logaddexp(0, past / EDGE) for past in (low - logs, logs - high))
    return np.asarray(logs + EDGE * (under - over))


def cell_logs(parameters: Mapping[str, Parameter], terms: Terms, cells: Sequence[Labels]) -> Array:
    """Logarithms by [cell, parameter]. A parameter that is not fitted yet has its start."""
    starts: Terms = {
        (name, ()): math.log(parameter.start) for name, parameter in parameters.items()
    }
    terms = {**starts, **terms}
    distinct = list(dict.fromkeys(term for _, term in terms))
    factors = [[terms.get((name, term), 0) for name in parameters] for term in distinct]
    return bounded(design(cells, distinct) @ np.array(factors), parameters.values())


def term_text(term: Term) -> str:
    return " ".join(f"{label}={value}" for label, value in term)


def as_rows(terms: Terms) -> list[tuple[str, str, float]]:
    return [(name, term_text(term), math.exp(log)) for (name, term), log in terms.items()]


def from_rows(rows: Iterable[Mapping[str, str]]) -> Terms:
    def term(text: str) -> Term:
        return tuple((name, value) for name, _, value in (x.partition("=") for x in text.split()))

    return {(row["parameter"], term(row["term"])): math.log(float(row["value"])) for row in rows}
