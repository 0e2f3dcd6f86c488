"""Conditions that refuse a configuration, or that deserve a word beside its answer."""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import Num, Sym, const


@dataclass(frozen=True)
class Finding:
    """A condition that holds where `when` is not 0.

    Its text is the translation `finding.<code>`.
    """

    code: str
    when: Sym
    values: dict[str, Sym]
    refuses: bool


def refuse(code: str, when: Sym, **values: Num) -> Finding:
    return Finding(code, when, {k: const(v) for k, v in values.items()}, refuses=True)


def remark(code: str, when: Sym, **values: Num) -> Finding:
    return Finding(code, when, {k: const(v) for k, v in values.items()}, refuses=False)


def indivisible(value: Sym, by: Num) -> Sym:
    return value % by > 0


def neither_divides(a: Sym, b: Sym) -> Sym:
    """Whether `a` things can be neither split nor copied evenly over `b` ranks."""
    return indivisible(a, b) & indivisible(b, a)
