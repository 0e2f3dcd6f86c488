"""A pasted command with changes made, and what its user must still do by hand."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from rooflab.errors import RooflabError
from rooflab.estimate.layouts import parse_layout
from rooflab.launch.pasted import Pasted, read_commands
from rooflab.text import say


class Changed(NamedTuple):
    command: str | None
    """None also where the command has no place for a change, as in a file that it names."""
    steps: list[str]


def _on_nodes(stated: Mapping[str, Any], changes: Mapping[str, Any], gpus: int) -> dict[str, Any]:
    """One command starts a replica that spans nodes, or no more replicas than one node holds."""
    if (stated["nodes"] or 1) > 1 and stated["gpus"]:
        gpus = max(1, stated["gpus"] // stated["nodes"])
    sizes = parse_layout(changes.get("layout") or stated["layout"] or "tp1")
    size, replicas = sizes["tp"] * sizes["dp"] * sizes["pp"], changes.get("replicas") or 1
    inside = max(n for n in range(1, max(1, int(gpus // size)) + 1) if not replicas % n)
    nodes = math.ceil(size / gpus)
    return {"replicas": inside, "nodes": nodes if nodes > 1 else None}


def changed(pasted: Pasted | None, changes: Mapping[str, Any], node_gpus: int) -> Changed:
    stated = pasted.setup if pasted else {}
    moves = bool(changes.keys() & {"layout", "replicas"})
    replicas = changes.get("replicas", stated.get("replicas")) or 1
    command, steps, started = None, [], 1
    if pasted and changes:
        placed = _on_nodes(stated, {**changes, "replicas": replicas}, node_gpus) if moves else {}
        try:
            command = pasted.changed(**{**changes, **placed})
        except RooflabError:
            placed = {}
        if command and placed:
            now = read_commands(command)[0].setup
            started = now["replicas"]
            if placed["nodes"]:
                steps.append(say("diagnosis.evidence.nodes", count=placed["nodes"]))
            if now["gpus"] != stated["gpus"]:
                steps.append(say("diagnosis.evidence.wrapper", count=now["gpus"]))
    if moves and replicas > started:
        steps.append(say("diagnosis.evidence.replicas", count=replicas // started))
    return Changed(command, steps)
