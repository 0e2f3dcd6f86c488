"""Keep the few events that matter, as columns of numbers."""

from __future__ import annotations

import re
from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rooflab.files.source import Source
from rooflab.profiles.pytorch.rules import LIMITS, refusal

_TABLES = {
    "kernel": "kernels",
    **dict.fromkeys(("gpu_memcpy", "gpu_memset", "memcpy", "memset"), "copies"),
    **dict.fromkeys(("cuda_runtime", "cuda_driver", "hip_runtime", "runtime"), "launches"),
    "user_annotation": "marks",
    "gpu_user_annotation": "gpu_marks",
}
COLUMNS = {
    "kernels": {"start": "d", "length": "d", "correlation": "d", "name": "i", "stream": "i"},
    "copies": {"start": "d", "length": "d"},
    "launches": {"start": "d", "correlation": "d"},
    "marks": {"start": "d", "length": "d", "name": "i"},
    "gpu_marks": {"start": "d", "length": "d", "name": "i"},
}
_NUMERAL = re.compile(r"-?\d{1,20}(\.\d{1,20})?", re.ASCII)
_SURROGATE = re.compile("[\ud800-\udfff]")
_LATEST_US = 1e19
_LONGEST_US = 1e12


def number(value: Any) -> float | None:
    """Older profilers write numbers as text."""
    if type(value) is str and _NUMERAL.fullmatch(value):
        value = float(value)
    return float(value) if type(value) in (int, float) and abs(value) < _LATEST_US else None


def text(value: Any) -> str:
    return _SURROGATE.sub("\ufffd", value[: LIMITS["name_chars"]]) if type(value) is str else ""


def _key(value: Any) -> Any:
    return value[:200] if type(value) is str else number(value)


class Process:
    """The events of one `pid`: a GPU, or a process on the host. Times are microseconds."""

    def __init__(self) -> None:
        self.tables: dict[str, dict[str, array[Any]]] = {
            table: {name: array(code) for name, code in columns.items()}
            for table, columns in COLUMNS.items()
        }

    def count(self, table: str) -> int:
        return len(self.tables[table]["start"])

    def column(self, table: str, name: str) -> NDArray[Any]:
        return np.frombuffer(self.tables[table][name], COLUMNS[table][name])


class Events:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.processes: dict[Any, Process] = {}
        self.names: dict[str, int] = {}
        self.count = 0
        self.broken = 0
        """Kernels with no usable start or length."""
        self._kept = 0
        self._streams: dict[Any, int] = {}
        self._open: dict[Any, list[dict[str, Any]]] = {}
        self._depth = 0

    def add(self, event: Any) -> None:
        if type(event) is not dict:
            return
        self.count += 1
        phase = event.get("ph")
        if phase == "X":
            self._keep(event, event.get("dur"))
        elif phase in ("B", "E"):
            stack = self._open.setdefault((_key(event.get("pid")), _key(event.get("tid"))), [])
            if phase == "B":
                stack.append(event)
                self._depth += 1
            elif stack:
                self._depth -= 1
                begun = stack.pop()
                start, end = number(begun.get("ts")), number(event.get("ts"))
                length = None if start is None or end is None else end - start
                self._keep({**event, **begun}, length)
            self._check_limit("open_events", self._depth + len(self._open))

    def _check_limit(self, limit: str, count: int) -> None:
        if count > LIMITS[limit]:
            raise refusal(self.source, f"many_{limit}", limit=f"{LIMITS[limit]:,}")

    def _keep(self, event: dict[str, Any], duration: Any) -> None:
        category, name = event.get("cat"), event.get("name")
        name = name if type(name) is str else ""
        table = _TABLES.get(category.lower()) if type(category) is str else None
        if table is None and name.startswith("ProfilerStep#"):
            table = "marks"
        if table is None or (table == "launches" and "Launch" not in name):
            return
        start, length = number(event.get("ts")), number(duration)
        if start is None or length is None or not 0 <= length < _LONGEST_US:
            self.broken += table == "kernels"
            return
        pid = _key(event.get("pid"))
        if pid not in self.processes:
            self.processes[pid] = Process()
            self._check_limit("rows", len(self.processes))
        args = event.get("args")
        args = args if type(args) is dict else {}
        columns = self.processes[pid].tables[table]
        columns["start"].append(start)
        if "length" in columns:
            columns["length"].append(length)
        if "correlation" in columns:
            columns["correlation"].append(number(args.get("correlation")) or 0)
        if "name" in columns:
            if (index := self.names.get(name)) is None:
                index = self.names.setdefault(text(name), len(self.names))
                self._check_limit("names", len(self.names))
            columns["name"].append(index)
        if "stream" in columns:
            stream = _key(args["stream"] if "stream" in args else event.get("tid"))
            columns["stream"].append(self._streams.setdefault(stream, len(self._streams)))
            self._check_limit("names", len(self._streams))
        self._kept += 1
        self._check_limit("events", self._kept)
