"""A build that is told to stop leaves no worker and no temporary folder."""

import os
import signal
import subprocess
import sys

import pytest

# Workers hold the pipe of standard output, so it closes only when the last one has gone.
BUILD = """
import os, sys, time
from pathlib import Path
from rooflab.publish.output import replacing
from rooflab.workers import in_parallel

os.sched_getaffinity = lambda _: {0, 1}
try:
    with replacing(Path(sys.argv[1])) as staging:
        (staging / "index.html").write_text("half")
        list(in_parallel(lambda _: (os.write(1, b"working\\n"), time.sleep(100)), range(8)))
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
@pytest.mark.parametrize(
    ("name", "send", "code"),
    [
        ("SIGTERM", "kill", -15),
        ("SIGTERM", "killpg", -15),
        ("SIGHUP", "kill", -1),
        ("SIGINT", "kill", 130),
        ("SIGINT", "killpg", 130),
        ("SIGKILL", "kill", -9),
    ],
)
def test_a_stopped_build_leaves_nothing_behind(tmp_path, name, send, code):
    def as_in_a_terminal():
        for each in (signal.SIGINT, signal.SIGHUP):
            signal.signal(each, signal.SIG_DFL)

    with subprocess.Popen(
        [sys.executable, "-c", BUILD, tmp_path / "site"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=as_in_a_terminal,
    ) as build:
        assert [build.stdout.readline() for _ in range(2)] == [b"working\n"] * 2
        getattr(os, send)(build.pid, getattr(signal, name))
        _, errors = build.communicate(timeout=60)
    assert (build.returncode, errors) == (code, b"")
    assert (tmp_path / "site").exists() == (name == "SIGKILL")
