"""Questions with different items are evaluated together."""

from rooflab.formula import Bindings, Item, field, members, over, variable
from rooflab.formula.stack import evaluate_stacked, stack


def test_each_point_sees_only_its_own_items():
    points = [
        Bindings({"stop": 2}, [Item("a", (0, 1, 2), {"x": 10}), Item("a", (1,), {"x": 3})]),
        Bindings({"stop": 9}, [Item("b", (0,), {"x": 7}), Item("a", (4, 5), {"x": 1})]),
        Bindings({"stop": 9}, []),
    ]
    outputs = {
        "sum": over("a", field("x") * members(0, variable("stop"))),
        "most": over("b", field("x"), "max"),
    }
    found = evaluate_stacked(outputs, stack(points))
    assert found["sum"].tolist() == [2 * 10 + 3, 2, 0]
    assert found["most"].tolist() == [0, 7, 0]
