"""One line declares a result's field, for its attribute, its JSON and the browser."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

import numpy as np

from rooflab.estimate.fields import Count, Flag, Label, Number, Result, computed, option, traced
from rooflab.formula import Bindings, variable
from rooflab.physics.system.inputs import Input, choice

SIDE, COLOUR = Input("side", 2, high=9), choice("colour", "red", "blue")
AREA = SIDE.value * SIDE.value


class Border(TypedDict):
    length: Count
    is_long: Flag


@dataclass(frozen=True, kw_only=True)
class Square(Result):
    side: Count = option(SIDE)
    colour: str = option(COLOUR)
    area: Number = traced(AREA)
    size: Annotated[Label, ("small", "large")] = traced(AREA > 4)
    border: Border = traced({"length": 4 * SIDE.value, "is_long": SIDE.value > 2})
    cost: dict[str, Number] = traced({"paint": AREA * variable("price")}, lazy=True)

    @computed
    def corners(self) -> int:
        return 4


def square(**variables):
    return Square(_bindings=Bindings({"colour": 1, **variables}))


def test_each_field_has_its_declared_type_and_is_in_the_json():
    found = square(side=3.0, price=0.5).to_dict()
    assert repr(found) == repr(
        {
            "side": 3,
            "colour": "blue",
            "area": 9.0,
            "size": "large",
            "border": {"length": 12, "is_long": True},
            "cost": {"paint": 4.5},
            "evidence": "estimated",
            "corners": 4,
        }
    )


def test_an_array_gives_arrays_of_those_types():
    found = square(side=np.array([1.0, 3.0]))
    assert found.size.tolist() == ["small", "large"]
    assert (found.border["length"].dtype.kind, found.border["is_long"].dtype.kind) == ("i", "b")


def test_a_lazy_field_is_not_evaluated_until_it_is_read():
    assert square(side=2.0).area == 4  # `cost` would fail without a price


def test_the_browser_is_given_the_same_declarations():
    side, _, area, size, border, _ = Square.browser_fields()
    assert side == ("side",)
    assert area == ("area", "", AREA)
    assert size[1] == ("small", "large")
    assert border[1] == {"length": "", "is_long": "bool"}
