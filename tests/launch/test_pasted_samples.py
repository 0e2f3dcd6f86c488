"""Real launch commands and start-up logs, against the answers that were worked out by hand."""

import json
from pathlib import Path

import pytest

from rooflab.files.kinds import kind_of
from rooflab.launch.pasted import read_commands
from rooflab.measurements.results.startup_log import read_startup_log

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"
REMARKS = {"note", "source", "licence", "changed", "secrets"}


def samples(folder, key):
    path = SAMPLES / folder / "expected.json"
    if not path.exists():
        return [pytest.param("", {}, marks=pytest.mark.skip(reason=f"{path} is absent"))]
    return [
        pytest.param((path.parent / name).read_text("utf-8"), expected, id=name)
        for name, expected in json.loads(path.read_text("utf-8"))[key].items()
    ]


@pytest.mark.parametrize(("text", "expected"), samples("launch-commands", "commands"))
def test_a_real_command(text, expected):
    (pasted,) = read_commands(text)
    fields = expected.keys() - REMARKS
    assert {k: pasted.setup[k] for k in fields} == {k: expected[k] for k in fields}
    assert pasted.setup["old_flags"] == expected.get("old_flags")
    assert kind_of(text, "diagnose") == "launch_command"
    assert read_startup_log(text) is None
    changed = pasted.changed(context=12345, old_flags=None)
    assert read_commands(changed)[0].setup == pasted.setup | {"context": 12345, "old_flags": None}
    assert not any(secret in changed + repr(pasted) for secret in expected.get("secrets", ()))


@pytest.mark.parametrize(("text", "expected"), samples("startup-logs", "logs"))
def test_a_real_log(text, expected):
    found = read_startup_log(text)
    fields = expected.keys() - REMARKS
    assert {k: found[k] for k in fields} == {k: expected[k] for k in fields}
    assert found["failure"] == (None if expected["started"] else "attention_backend")
    assert kind_of(text, "diagnose") == "startup_log"
    assert read_commands(text) == []
