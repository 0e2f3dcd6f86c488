"""The other ways to use a deployment's GPUs."""

from __future__ import annotations

from typing import Any

from rooflab.diagnosis.deployment import Deployment, Workload
from rooflab.estimate.layouts import layout_name, parse_layout
from rooflab.estimate.points import where_holds
from rooflab.physics.inference import phases
from rooflab.physics.serving import planning
from rooflab.physics.system.layout import DCP, PP
from rooflab.planner.screening import distinct_layouts

_PLAIN = planning.USUAL & DCP.eq(1) & PP.eq(1) & ~phases.REFUSED
"""Pipelines and DCP are left out, since no measured run checks their gain."""


def other_layouts(server: Deployment, gpus: int) -> list[dict[str, Any]]:
    """Changes that fill that many GPUs with replicas, the largest and simplest replicas first."""
    bindings = server.bind(Workload(1, 1, 1)).but(max_pp=1)
    sizes = [size for size in range(min(gpus, planning.LARGEST_REPLICA), 0, -1) if not gpus % size]
    found = []
    for point in where_holds(_PLAIN, bindings, distinct_layouts(bindings, sizes)):
        replicas = int(gpus // (point["tp"] * point["dp"]))
        changes: dict[str, Any] = {"layout": layout_name({n: int(x) for n, x in point.items()})}
        if replicas != server.replicas:
            changes["replicas"] = replicas
        if server["transport"] or server["overlap"]:  # They were chosen for the old layout.
            changes |= {name: None for name in ("transport", "overlap") if server[name]}
        if point != parse_layout(server.layout) or replicas != server.replicas:
            found.append(changes)
    return found
