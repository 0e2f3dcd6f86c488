"""The tape: traced values as plain data, for the evaluator in the browser."""

from __future__ import annotations

import json
import math
from typing import Any, TypedDict

from rooflab.formula.symbol import Frame, Sym

MAX_REBOUND = 31
"""The browser keeps a node's dependencies in 32 bits, and one is the item's.

Variables that are always rebound together share a bit.
"""


class TapeJson(TypedDict):
    nodes: list[list[Any]]
    frames: list[dict[str, int]]
    """Each has the node that gives the new value of each variable that it rebinds."""
    passes: list[list[Any]]


class Tape:
    """Numbers the nodes that some outputs need, arguments first.

    A node is `[op, *arguments, data?]`. Arguments are distances back along the tape, which
    repeat from kernel to kernel and so compress well. The data of `at` is an index into
    `passes`, whose entries are `[reduce, [[weight node, frame], ...]]`. JSON has no infinity
    or NaN, so such a constant is the string that JavaScript's `Number` reads as one.
    """

    def __init__(self) -> None:
        self._nodes: list[list[Any]] = []
        self._ids: dict[Sym, int] = {}
        self._frames: dict[Frame, dict[str, int]] = {}
        self._passes: dict[Any, list[Any]] = {}

    def copy(self) -> Tape:
        """Gives a tape to extend, on which these nodes keep their numbers."""
        other = Tape()
        other._nodes, other._ids = list(self._nodes), dict(self._ids)
        other._frames, other._passes = dict(self._frames), dict(self._passes)
        return other

    def add(self, outputs: Any) -> Any:
        """Records a value, or nested dicts and lists of them, and gives its node numbers."""
        if isinstance(outputs, Sym):
            return self._record(outputs)
        if isinstance(outputs, dict):
            return {key: self.add(value) for key, value in outputs.items()}
        if isinstance(outputs, list | tuple):
            return [self.add(value) for value in outputs]
        return outputs

    def values(self) -> list[Sym]:
        """Lists the recorded values in the order of their nodes."""
        return list(self._ids)

    def data(self, op: str) -> list[Any]:
        """Lists the distinct data of one operation's nodes, such as the names of the tables."""
        return list(dict.fromkeys(node.data for node in self._ids if node.op == op))

    def to_json(self) -> TapeJson:
        frames = list(self._frames.values())
        names = {name for frame in frames for name in frame}
        if len({tuple(name in frame for frame in frames) for name in names}) > MAX_REBOUND:
            raise ValueError(f"a tape can rebind at most {MAX_REBOUND} variables apart")
        return {"nodes": self._nodes, "frames": frames, "passes": list(self._passes.values())}

    def _record(self, node: Sym) -> int:
        if node not in self._ids:
            args = [self._record(arg) for arg in node.args]
            data = self._record_passes(node.data) if node.op == "at" else node.data
            if node.op == "const" and not math.isfinite(data):
                data = json.dumps(data)
            index = self._ids[node] = len(self._nodes)
            distances = [index - arg for arg in args]
            self._nodes.append([node.op, *distances, *([] if data is None else [data])])
        return self._ids[node]

    def _record_passes(self, data: Any) -> int:
        if data not in self._passes:
            passes, reduce = data
            pairs = [[self._record(weight), self._record_frame(frame)] for weight, frame in passes]
            self._passes[data] = [reduce, pairs]
        return list(self._passes).index(data)

    def _record_frame(self, frame: Frame) -> int:
        if frame not in self._frames:
            bindings = {name: self._record(value) for name, value in frame.bindings.items()}
            self._frames[frame] = bindings
        return list(self._frames).index(frame)
