"""Compare a page's JSON with the command line's."""

import json
import shlex

import pytest
from click.testing import CliRunner

from rooflab.cli import main


def command_line(*arguments):
    result = CliRunner().invoke(main, [*arguments, "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def leaves(tree, path=""):
    if isinstance(tree, dict | list):
        pairs = tree.items() if isinstance(tree, dict) else enumerate(tree)
        return {k: v for key, each in pairs for k, v in leaves(each, f"{path}/{key}").items()}
    return {path: tree}


def approximately(expected, *, rel=1e-9, abs=0):
    """The leaves of a result, to compare with `==`."""
    return {
        path: pytest.approx(value, rel=rel, abs=abs) if isinstance(value, float) else value
        for path, value in leaves(expected).items()
    }


def copied_command(reader):
    """The JSON that the page's copied command prints."""
    program, *arguments = shlex.split(reader.copy("command"))
    assert program == "rooflab"
    return command_line(*arguments)
