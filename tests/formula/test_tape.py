import math

import pytest

from rooflab.formula import at, lookup, minimum, total, variable
from rooflab.formula.tape import Tape

x = variable("x")


def test_arguments_are_distances_and_shared_terms_are_recorded_once():
    tape = Tape()
    assert tape.add({"a": x * 2, "b": [x * 2 - x, "text"]}) == {"a": 2, "b": [3, "text"]}
    assert tape.to_json()["nodes"] == [
        ["variable", "x"],
        ["const", 2],
        ["mul", 2, 1],
        ["sub", 1, 3],
    ]


def test_a_frame_and_its_weight_are_recorded_before_their_use():
    tape = Tape()
    tape.add(at(x, x=5))
    assert tape.to_json() == {
        "nodes": [["variable", "x"], ["const", 1], ["const", 5], ["at", 3, 0]],
        "frames": [{"x": 2}],
        "passes": [["sum", [[1, 0]]]],
    }


def test_infinity_is_written_as_strict_json():
    tape = Tape()
    tape.add(minimum(x, math.inf))
    assert tape.to_json()["nodes"][1] == ["const", "Infinity"]


def test_data_lists_each_table_once():
    tape = Tape()
    tape.add(lookup("a", x) + lookup("b", x) + lookup("a", 1))
    assert tape.data("lookup") == ["a", "b"]


def test_more_rebound_variables_than_the_browser_has_bits_are_refused():
    names = [f"v{i}" for i in range(32)]
    tape = Tape()
    tape.add(at(total(map(variable, names)), **dict.fromkeys(names, 1)))
    assert len(tape.to_json()["frames"]) == 1  # rebound together, they share a bit
    tape.add([at(variable(name), **{name: 2}) for name in names])
    with pytest.raises(ValueError, match="at most 31"):
        tape.to_json()
