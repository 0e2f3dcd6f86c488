"""Run a script in Deno."""

import os
import subprocess

from deno import find_deno_bin


def deno(*arguments, stdin=""):
    """What `deno run` prints."""
    result = subprocess.run(
        [find_deno_bin(), "run", "--quiet", "--no-config", "--no-remote", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
    )
    assert result.returncode == 0, result.stderr
    return result.stdout
