"""`#train/precision`."""

import json
from typing import Any

from rooflab.catalog import Catalog
from rooflab.physics.training import precision
from rooflab.physics.training.inputs import PRECISIONS
from rooflab.publish import training
from rooflab.publish.pages import train_step
from rooflab.publish.pages.page import Page
from rooflab.publish.train_runs import training_runs
from rooflab.resources import data_dir


def _outputs() -> dict[str, Any]:
    return {
        **training.outputs(),
        "recipes": {name: precision.of_recipe(name) for name in PRECISIONS},
        "parts": precision.PARTS,
        "bf16_share": precision.BF16_SHARE,
    }


def _data(catalog: Catalog) -> dict[str, Any]:
    reported = json.loads((data_dir("specs") / "measurements" / "recipes.json").read_bytes())
    return {**training.data(catalog), "reported": reported, "runs": training_runs(catalog)}


PAGE = Page(
    "train/precision",
    bar=training.BAR,
    controls=train_step.PAGE.controls,
    more=train_step.PAGE.more,
    inputs=training.INPUTS,
    shares=(*training.SHARES, "train_answer", "launch"),
    outputs=_outputs,
    data=_data,
)
