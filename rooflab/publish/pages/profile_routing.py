"""`#profile/routing`: the viewer of `rooflab route`, on two made-up runs."""

from __future__ import annotations

from typing import Any

from rooflab.catalog import Catalog
from rooflab.physics.system.inputs import Input, choice
from rooflab.profiles.expert_routing.statistics import summarise
from rooflab.profiles.expert_routing.synthetic import synthetic
from rooflab.publish.charts.routing import FIGURES
from rooflab.publish.pages.page import Page
from rooflab.publish.reports.expert_routing import viewed

_BIASES = {"skewed": 1.75, "uniform": 0.0}


def _data(_: Catalog) -> list[dict[str, Any]]:
    return [
        viewed(summarise(name, *synthetic(bias=bias), evidence="synthetic"))
        for name, bias in _BIASES.items()
    ]


PAGE = Page(
    "profile/routing",
    bar=(),
    controls=(),
    more=(),
    inputs=(
        choice("route_run", *_BIASES),
        choice("route_phase", "decode", "prefill"),
        choice("route_cells", "ids", "weights", "read"),
        choice("route_rows", "all", "prefill", "decode"),
        choice("route_cache", "all", "miss", "hit", "prefetch", "dropped"),
        *(
            Input(f"route_{name}", -1, low=-1, high=2**31 - 1)
            for name in ("turn", "step", "layer", "expert")
        ),
    ),
    data=_data,
    figures=FIGURES,
)
