"""Judges a JSON file of jobs for one engine and one kind of GPU, and writes a verdict for each.

Each job runs in a fork, so that none sees another's globals. What one imports is then imported
here, so that the next need not.
"""

from __future__ import annotations

import contextlib
import importlib
import io
import json
import multiprocessing
import os
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from types import ModuleType
from typing import Any

from engine_checks.judges.stand_ins import Gpu, Job, NotJudgedError, describe, stay_off_the_network

_judge: ModuleType


def _missing(error: BaseException | None) -> BaseException | None:
    """The cause of an error, if that is something which this machine lacks."""
    while error and not isinstance(error, ImportError | NotJudgedError):
        error = error.__cause__ or error.__context__
    return error


def _verdict(job: Job) -> dict[str, Any]:
    os.chdir(job.folder)
    os.environ.update(job.env)
    describe(job.gpu)
    printed = io.StringIO()
    try:
        with contextlib.redirect_stderr(printed):
            return {"outcome": "passed", "resolved": _judge.resolve(job)}
    except SystemExit:
        return {"outcome": "refused", "why": printed.getvalue().strip().splitlines()[-1]}
    except Exception as error:
        traceback.print_exc()
        cause = _missing(error) or error
        place = traceback.extract_tb(cause.__traceback__)[-1]
        return {
            "outcome": "not judged" if _missing(error) else "refused",
            "why": " ".join(f"{type(cause).__name__}: {cause}".partition("[type=")[0].split())[
                :300
            ],
            "where": f"{'/'.join(Path(place.filename).parts[-2:])}:{place.lineno}",
        }


def _imported() -> list[str]:
    return list(sys.modules)


def main(engine: str, jobs_file: str, verdicts_file: str) -> None:
    global _judge
    stay_off_the_network()
    given = json.loads(Path(jobs_file).read_text("utf-8"))
    jobs = [Job(**{**job, "gpu": Gpu(**job["gpu"])}) for job in given]
    describe(jobs[0].gpu)
    _judge = importlib.import_module(f"engine_checks.judges.of_{engine}")
    _judge.prepare(jobs[0].gpu)
    verdicts = []
    for job in jobs:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as fork:
            verdicts.append(fork.submit(_verdict, job).result())
            imported = fork.submit(_imported).result()
        for name in imported:
            if name not in sys.modules:
                with contextlib.suppress(ImportError, OSError):  # the job's own, or a CUDA library
                    importlib.import_module(name)
    Path(verdicts_file).write_text(json.dumps(verdicts), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
