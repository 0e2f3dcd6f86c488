"""A packed tape, and the browser's reading of it."""

import json
import subprocess

from deno import find_deno_bin

from rooflab.formula import variable
from rooflab.formula.tape import Tape
from rooflab.publish.bundle import core_tape
from rooflab.publish.tapes import packed_nodes, packed_outputs
from rooflab.resources import data_dir


def test_each_entry_goes_to_its_stream():
    nodes = [["variable", "x"], ["const", 2.0], ["mul", 2, 1], ["sum", 1, 3, 1000], ["at", 1, 1]]
    nodes += [["max", 998, *[995] * 5]]
    assert packed_nodes(nodes, first=1000) == {
        "first": 1000,
        "shapes": [
            ("variable", "d"),
            ("const", "d"),
            ("mul", "ss"),
            ("sum", "rns"),
            ("at", "ds"),
            ("max", "fffffr"),
        ],
        "shape": "()*+,-",
        "near": "+",
        "far": "22222",
        "rare": [3, 4],
        "data": ["x", 2.0, 1],
    }


def test_outputs_hold_steps_between_their_nodes_and_keep_other_values():
    x = variable("x")
    assert packed_outputs(Tape(), {"a@b": [x * x, 7, x]}) == {
        "text": r'{"a\u0040b":[@,7,@]}',
        "steps": [1, -1],
    }


def test_the_browser_reads_back_every_node():
    nodes = core_tape()[0].to_json()["nodes"][5000:]
    first = 55_000  # so that some far nodes are numbered among the surrogates
    module = data_dir("templates") / "js" / "formula" / "unpack.js"
    script = f"""import {{ decodeNodes }} from "{module.as_uri()}";
    console.log(JSON.stringify(decodeNodes(await new Response(Deno.stdin.readable).json())));"""
    packed = json.dumps(packed_nodes(nodes, first))
    output = subprocess.check_output([find_deno_bin(), "eval", script], input=packed.encode())
    assert json.loads(output) == json.loads(json.dumps(nodes))
