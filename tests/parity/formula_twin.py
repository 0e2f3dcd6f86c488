"""Run traced values through the JavaScript evaluator, in Deno."""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np

from parity.run_deno import deno
from rooflab.formula.tape import Tape


def _request(outputs, bindings):
    tape = Tape()
    nodes = [[tape.add(value), item] for value, item in outputs]
    return {
        "tape": tape.to_json(),
        "outputs": nodes,
        "variables": {
            name: list(map(json.dumps, value)) if np.ndim(value) else json.dumps(value)
            for name, value in bindings.variables.items()
        },
        "items": [asdict(item) for item in bindings.items],
        "tables": {
            name: {"shape": table.shape, "values": table.ravel().tolist()}
            for name, table in bindings.tables.items()
        },
    }


def in_javascript(cases):
    """For each case ([(value, item), ...], bindings), the list of answers that the script gives."""
    requests = json.dumps([_request(*case) for case in cases], allow_nan=False)
    return json.loads(deno(Path(__file__).with_suffix(".js"), stdin=requests))
