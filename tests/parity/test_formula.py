"""Random traced graphs give the same values and formulas in Python and in JavaScript."""

import operator
import random

import numpy as np
import pytest

from parity.formula_twin import in_javascript
from rooflab import formula as f
from rooflab.formula import Bindings, Evaluator, Frame, Item
from rooflab.formula.explain import explain
from rooflab.formula.symbol import ITEM
from rooflab.formula.tape import Tape

GRAPHS, STEPS = 120, 30
NAMES = ("p", "q", "r", "s")
ITEMS = [
    Item("a", [0, 2, 3], {"size": 3, "extra": 0.5}),
    Item("b", [1], {"size": -2}),
    Item("a", [], {"size": 0}),
    Item("a", [4, 1], {"size": 7}),
]
TABLES = {"t": np.arange(12.0).reshape(3, 4) - 2}
BINARY = [operator.add, operator.sub, operator.mul, operator.truediv, operator.mod]
BINARY += [operator.lt, operator.le, f.Sym.eq, operator.and_, operator.or_]


def random_graph(rng):
    """Outputs (value, item) that share their terms."""
    pool = [*map(f.variable, NAMES), f.field("size"), f.field("extra")]

    def pick():
        return rng.choice(pool[-6:] if rng.random() < 0.5 else pool)

    def operand():
        return rng.choice([1, 2, -3, 0.25, 1e-7, 3e12]) if rng.random() < 0.2 else pick()

    def bindings():
        free = [value for value in pool if not value.needs & ITEM]
        return {name: rng.choice(free) for name in rng.sample(NAMES, rng.randint(1, 2))}

    def frames():
        return [(operand(), Frame.of(**bindings())) for _ in range(rng.randint(1, 2))]

    steps = [
        *[lambda: rng.choice(BINARY)(pick(), operand())] * 5,
        lambda: rng.choice([f.ceil, f.floor, f.sqrt, operator.invert])(pick()),
        lambda: rng.choice([f.minimum, f.maximum])(pick(), operand(), operand()),
        lambda: f.total([pick(), operand(), operand()]),
        lambda: f.where(pick(), operand(), operand()),
        lambda: f.named(f"term{len(pool)}", pick(), rng.choice(["", "s"])),
        lambda: f.lookup("t", pick(), operand()),
        lambda: f.members(operand(), operand()),
        lambda: f.over(rng.choice("aabc"), pick(), rng.choice(["sum", "max"])),
        lambda: f.at(pick(), **bindings()),
        lambda: rng.choice([f.mix, f.largest])(pick(), frames()),
    ]
    for _ in range(STEPS):
        if (value := rng.choice(steps)()).op != "const":
            pool.append(value)
    # Libraries round these differently, and a ceil or a comparison after one would magnify that.
    pool += [pick() ** operand(), f.log(pick()), f.exp(pick())]
    return [(value, rng.randrange(len(ITEMS))) for value in pool[-12:]]


def random_cases(points):
    rng = random.Random(points)

    def number():
        return rng.choice([0, 1, rng.randint(-3, 9), rng.uniform(0, 5)])

    def value():
        return [number() for _ in range(points)] if points and rng.random() < 0.6 else number()

    return [
        (random_graph(rng), Bindings({name: value() for name in NAMES}, ITEMS, TABLES))
        for _ in range(GRAPHS)
    ]


def assert_close(actual, expected):
    actual, expected = np.asarray(actual, dtype=float), np.asarray(expected)
    assert actual.shape == expected.shape
    assert np.allclose(actual, expected, rtol=1e-12, atol=0, equal_nan=True), (actual, expected)


def assert_same_parts(actual, value, node, item, scope=None):
    parts = explain(value, node, item, scope).parts
    assert [p if isinstance(p, str) else (p["name"], p["unit"], p["item"]) for p in actual] == [
        p if isinstance(p, str) else (p.name, p.unit, p.item) for p in parts
    ]
    for twin, term in zip(actual, parts, strict=True):
        if not isinstance(term, str):
            assert float(twin["value"]) == pytest.approx(term.value, rel=1e-12, abs=0, nan_ok=True)
            if term.body is None:
                assert twin["parts"] is None
            else:
                assert_same_parts(twin["parts"], value, term.body, term.item, term.scope)


@pytest.mark.parametrize("points", [0, 5], ids=["numbers", "arrays"])
def test_random_graphs_agree(points):
    cases = random_cases(points)
    for (outputs, bindings), answers in zip(cases, in_javascript(cases), strict=True):
        value = Evaluator(bindings)
        for (node, item), answer in zip(outputs, answers, strict=True):
            assert_close(answer["value"], value(node, item))
            if not points:
                assert_same_parts(answer["parts"], value, node, item)


def test_the_random_graphs_use_every_operation():
    tape = Tape()
    tape.add([outputs for outputs, _ in random_cases(0)])
    assert {node[0] for node in tape.to_json()["nodes"]} == {
        *("const", "variable", "field", "members", "named", "lookup", "where", "over", "at"),
        *("sum", "sub", "mul", "div", "pow", "mod", "lt", "le", "eq", "min", "max"),
        *("ceil", "floor", "sqrt", "log", "exp"),
    }
