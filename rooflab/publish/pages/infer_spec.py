"""`#infer/spec`."""

from __future__ import annotations

from typing import Any

import yaml

from rooflab.catalog import Catalog
from rooflab.formula import at, maximum
from rooflab.physics.inference import speculation, speculation_gain
from rooflab.physics.system.inputs import SPECULATION
from rooflab.publish.pages.page import MORE, Page
from rooflab.resources import data_dir

_IN_VIEW = ("drafter", "spec_tokens", "acceptance", "batch", "context")


def _outputs() -> dict[str, Any]:
    found = speculation.OUT_OF_RANGE
    # With no drafter chosen, the page shows the first.
    drafter = maximum(1, SPECULATION["drafter"].value)
    return {
        "auto_goal": {
            n: at(x, drafter=drafter) for n, x in speculation_gain.GOAL._asdict().items()
        },
        "headline": speculation_gain.HEADLINE,
        "times": speculation_gain.TIMES,
        "work": speculation_gain.WORK,
        "memory": speculation_gain.MEMORY,
        "accept_length": speculation.ACCEPT_LENGTH,
        "fits": speculation.FITS,
        "findings": [{"kind": "", **vars(found)}],
    }


def _reported(_: Catalog) -> list[dict[str, Any]]:
    text = (data_dir("specs") / "reported" / "accept_lengths.yaml").read_text(encoding="utf-8")
    return [
        {"drafts": 0, **{name: v for name, v in source.items() if name != "runs"}, **run}
        for source in yaml.safe_load(text)
        for run in source["runs"]
    ]


PAGE = Page(
    "infer/spec",
    controls=_IN_VIEW,
    more=(
        *(name for name in SPECULATION if name not in _IN_VIEW),
        *(name for name in MORE if name != "replay"),
    ),
    outputs=_outputs,
    data=_reported,
)
