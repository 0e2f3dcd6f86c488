"""A control reads a typed number or layout as the command line does."""

import math
from urllib.parse import parse_qsl, urlsplit

import pytest

import rooflab
from rooflab.estimate.layouts import layout_name, parse_layout
from rooflab.estimate.options import parse_number
from rooflab.physics.system.inputs import MAX_CONTEXT

NUMBERS = ["4096", "8,191", "8 190", "1_000", " 32 K", "1.5k", ".5M", "1e3", "1E+2k", "７７", "9."]
NUMBERS += ["2\u00a0048", "1,024k", "k", "1,5", "1 2", "-1", "+1", "inf", "0x10", "32kb", "٣", "1e"]
LAYOUTS = ["TP8+EP8", "ep8 dp4 x tp2", "dp1pp1", "tp 4", "tp2×pp2", "tp2_dp2,ep4", "tp0002", "8"]
LAYOUTS += ["tp8-dcp4", "tp", "tp2tp4", "tp8cp2", "tp0", "pp33", "tp2x4", "tp٢", "ｔｐ４", "tp2.0"]


def read_by_python(name, text):
    if name == "context":
        number = parse_number(text)
        return None if math.isnan(number) or number > MAX_CONTEXT else str(int(number))
    try:
        return layout_name(parse_layout(text))
    except rooflab.RooflabError:
        return None


@pytest.mark.parametrize(("name", "texts"), [("context", NUMBERS), ("layout", LAYOUTS)])
def test_typing_is_read_as_on_the_command_line(visit, name, texts):
    reader, read = visit(), {}
    for text in texts:
        reader.type(name, text)
        query = dict(parse_qsl(urlsplit(reader.link).query))
        read[text] = None if reader.message(name) else query[name]
    assert read == {text: read_by_python(name, text) for text in texts}
