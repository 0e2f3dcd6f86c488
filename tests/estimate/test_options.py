"""Numbers and layouts as people type them."""

import math

import pytest

from rooflab import RooflabError
from rooflab.estimate.layouts import layout_name, parse_layout
from rooflab.estimate.options import encode, parse_number
from rooflab.physics.system.inputs import Input
from rooflab.text import quantity


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("8192", 8192),
        ("8,192", 8192),
        ("8 192", 8192),
        (" 32 K", 32768),
        ("1.5k", 1536),
        ("1M", 2**20),
        ("1e3", 1000),
    ],
)
def test_a_number(text, number):
    assert parse_number(text) == number


@pytest.mark.parametrize("text", ["", "k", "1,5", "1 2", "-1", "inf", "0x10", "32kb"])
def test_no_number(text):
    assert math.isnan(parse_number(text))


@pytest.mark.parametrize(
    ("text", "name"), [("TP8+EP8", "tp8ep8"), ("ep8 dp4 x tp2", "tp2dp4ep8"), ("dp1pp1", "tp1")]
)
def test_a_layout_has_one_name(text, name):
    assert layout_name(parse_layout(text)) == name


@pytest.mark.parametrize("text", ["", "8", "tp", "tp2tp4", "tp8cp2", "tp0", "pp33", "tp2x4"])
def test_no_layout(text):
    with pytest.raises(RooflabError, match=r"cannot read the layout|give a whole number"):
        parse_layout(text)


@pytest.mark.parametrize(
    ("value", "unit", "text"),
    [
        (0.0015, "s", "1.50 ms"),
        (0.00099996, "s", "1.00 ms"),
        (1234, "s", "1,230 s"),
        (23.45e9 + 1, "B", "23.5 GB"),
        (0, "B", "0 B"),
        (34.66e9, "params", "34.7B"),
        (40, "", "40"),
        (0.12345, "", "0.123"),
    ],
)
def test_a_quantity_has_three_digits(value, unit, text):
    assert quantity(value, unit) == text


def test_k_is_a_thousand_in_a_bandwidth():
    assert encode(Input("bandwidth", 0, low=0, high=10**5, unit="GB/s"), "8k") == 8000
