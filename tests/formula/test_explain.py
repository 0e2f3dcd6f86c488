"""Formulas written by hand, which Python and JavaScript must both print."""

import math

import pytest

from parity.formula_twin import in_javascript
from rooflab import formula as f
from rooflab.formula import Bindings, Evaluator, Frame, Item, variable
from rooflab.formula.explain import explain

a, b, c = map(variable, "abc")
BINDINGS = Bindings(
    {"a": 7, "b": 2, "c": 3}, [Item("k", [0, 1], {"size": 4}), Item("k", [2], {"size": 5})]
)

CASES = {
    "a + b × c": a + b * c,
    "(a + b) × c": (a + b) * c,
    "a − b − c": a - b - c,
    "a − (b − c)": a - (b - c),
    "a − (b + c)": a - (b + c),
    "a / (b × c)": a / (b * c),
    "a × b / c": a * (b / c),
    "a × (b mod c)": a * (b % c),
    "a × b mod c": a * b % c,
    "(a^b)^c": (a**b) ** c,
    "a^(b^c)": a**b**c,
    "(-2)^a": (-2) ** a,
    "(a < b) = c": (a < b).eq(c),
    "(b ≤ a) × c": (a >= b) * c,
    "ceil(a / b)": f.ceil(a / b),
    "max(a + b, min(c, 1))": f.maximum(a + b, f.minimum(c, 1)),
    "area + 1": f.named("area", a * b) + 1,
    "(a + 1) × c": f.where(a > b, a + 1, b) * c,
    "a": a * f.where(a > b, 1, c) + b * f.where(a > b, 0, c) + f.over("none", c),
    "size × layers + size × layers": f.over("k", f.field("size") * f.members(0, 9)),
    "2 × (a + b) + a + b": f.mix(a + b, [(2, Frame.of(a=1)), (1, Frame.of()), (a < b, Frame.of())]),
    "max(a, 2 × a)": f.largest(a, [(1, Frame.of(a=1)), (2, Frame.of())]),
    "max(0, b − a)": f.largest(b - a, [(1, Frame.of())]),
    "min(a, 1e-06, 0.0001, 1e+12, 0.333333333333, inf)": f.minimum(
        a, 1e-6, 1e-4, 1e12, 1 / 3, math.inf
    ),
    "a × 3.81469726562e-06": a * 2**-18,  # exactly 3.814697265625e-06: the tie goes to even
}


@pytest.fixture(scope="module")
def javascript():
    (answers,) = in_javascript([([(value, -1) for value in CASES.values()], BINDINGS)])
    return dict(zip(CASES, answers, strict=True))


@pytest.mark.parametrize("text", CASES)
def test_a_formula_prints_as_written_by_hand(text, javascript):
    assert explain(Evaluator(BINDINGS), CASES[text]).symbols == text
    assert (
        "".join(p if isinstance(p, str) else p["name"] for p in javascript[text]["parts"]) == text
    )


def test_terms_open_down_to_the_inputs():
    value = Evaluator(BINDINGS)
    top = explain(value, f.at(f.named("area", a * a, "m²") / b, a=c + 1))
    assert (top.symbols, top.numbers, top.value) == ("area / b", "16 / 2", 8)

    area = top.terms[0]
    inside = explain(value, area.body, area.item, area.scope)
    assert (area.unit, inside.numbers) == ("m²", "4 × 4")

    (side,) = inside.terms
    rebound = explain(value, side.body, side.item, side.scope)
    assert (rebound.symbols, rebound.numbers, rebound.terms[0].body) == ("c + 1", "3 + 1", None)
