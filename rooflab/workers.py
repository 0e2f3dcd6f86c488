"""Spread independent jobs over the machine's cores, and keep the collector out of their way."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_WORKERS = 4
_inherited: list[Callable[[int], Any]] = []


@contextmanager
def without_collector() -> Iterator[None]:
    """For work that makes many objects and no cycles, among which collecting only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _run(index: int) -> Any:
    return _inherited[-1](index)


def _start_worker() -> None:
    """A worker leaves signals to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for each in (signal.SIGTERM, signal.SIGHUP):
        if callable(signal.getsignal(each)):
            signal.signal(each, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def in_parallel(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """Each job's result, in order. Workers inherit `work` and the jobs: only results are pickled.

    Only forked workers start without importing the caller's main module again, so where forking
    is not safe the jobs run one after another.
    """
    workers = min(len(os.sched_getaffinity(0)), MAX_WORKERS) if sys.platform == "linux" else 1
    if min(workers, len(jobs)) <= 1 or multiprocessing.current_process().daemon:
        yield from map(work, jobs)
        return
    _inherited.append(lambda index: work(jobs[index]))
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker)
    others, interrupted = set(multiprocessing.active_children()), False
    try:
        # Not `map`: it cancels jobs when interrupted, and Python 3.11 then trips on a dead worker.
        waiting = deque(pool.submit(_run, index) for index in range(len(jobs)))
        while waiting:
            yield waiting.popleft().result()
    except (KeyboardInterrupt, SystemExit):
        interrupted = True
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
            worker.join()
        raise
    finally:
        pool.shutdown(wait=not interrupted, cancel_futures=not interrupted)
        _inherited.pop()
