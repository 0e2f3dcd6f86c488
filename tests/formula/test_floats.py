"""Plain floats and numpy give the same values, whatever the numbers."""

import itertools
import math
import random

import numpy as np
import pytest

from rooflab.catalog import load_catalog
from rooflab.estimate.outputs import outputs
from rooflab.formula import Bindings, Evaluator, Frame, at, floats, values, variable
from rooflab.formula.symbol import _node
from rooflab.formula.tape import Tape

AWKWARD = [0.0, 1.0, -1.0, 0.5, -0.5, -2.5, 3.0, 710.0, 1e308, -1e308, 5e-324]
AWKWARD += [math.inf, -math.inf, math.nan]
x, y = variable("x"), variable("y")


@pytest.mark.parametrize("op", [*floats.UNARY, *floats.BINARY])
def test_an_operation_agrees_on_awkward_numbers(op):
    value = _node(op, (x,) if op in floats.UNARY else (x, y))
    pairs = list(itertools.product(AWKWARD, repeat=2))
    alone = [Evaluator(Bindings({"x": a, "y": b})).value(value) for a, b in pairs]
    together = Evaluator(Bindings(dict(zip("xy", np.transpose(pairs), strict=True))))(value)
    assert {type(number) for number in alone} == {float}
    np.testing.assert_allclose(alone, together, rtol=1e-15 if op in ("log", "exp") else 0)
    # A later division would turn the sign of a zero into that of an infinity.
    zeros = together == 0
    assert np.signbit(alone)[zeros].tolist() == np.signbit(together)[zeros].tolist()


@pytest.mark.parametrize("seed", range(2))
def test_every_term_of_the_real_tape_agrees(seed):
    """Most variables get plain numbers, so that NaN does not drown every term."""
    rng, tape, catalog = random.Random(seed), Tape(), load_catalog()
    tape.add(outputs())
    variables = {
        name: rng.choice(AWKWARD if rng.random() < 0.2 * seed else [0.0, 1.0, 2.0, 8.0, 4096.0])
        for name in tape.data("variable")
    } | {"pp": 2.0}
    items = list({item.kind: item for m in catalog.model_entries for item in m.items}.values())
    arrays = {name: [number] for name, number in variables.items()}
    alone, together = (Evaluator(Bindings(v, items, catalog.tables)) for v in (variables, arrays))
    item = rng.randrange(len(items))
    expected = [alone.value(term, item) for term in tape.values()]
    assert {type(number) for number in expected} == {float}
    actual = [together(term, item).item() for term in tape.values()]
    np.testing.assert_allclose(actual, expected, rtol=1e-12)


def test_values_are_floats_for_one_point_and_arrays_for_many():
    wanted, bindings = {"z": at(x * y, y=x + y)}, Bindings({"x": 2, "y": 3})
    assert values(wanted, bindings) == {"z": 10.0}
    assert values(wanted, bindings, y=5) == {"z": 14.0}
    assert values(wanted, bindings, x=[1, 4])["z"].tolist() == [4, 28]
    assert values(wanted, bindings) == {"z": 10.0}


def test_a_term_is_shared_by_the_outer_frames_that_do_not_affect_it():
    value, inner = Evaluator(Bindings({"x": 1, "y": [1, 2]})), Frame.of(y=y + 1)
    first, second = (value.root.enter(Frame.of(x=n)).enter(inner) for n in (5, 6))
    assert value(y * 2, scope=first) is value(y * 2, scope=second)
    assert value(y * x, scope=second).tolist() == [12, 18]
