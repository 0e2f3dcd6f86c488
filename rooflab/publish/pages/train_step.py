"""`#train/step`."""

from typing import Any

from rooflab.catalog import Catalog
from rooflab.physics.training.inputs import AXES
from rooflab.physics.training.no_effect import REASONS
from rooflab.physics.training.sweeps import PLANES
from rooflab.publish import train_grids, training
from rooflab.publish.pages.page import Page
from rooflab.publish.pin import PIN, pin_outputs
from rooflab.publish.train_runs import training_runs


def _outputs() -> dict[str, Any]:
    return {**training.outputs(), **pin_outputs(REASONS), "planes": PLANES}


def _data(catalog: Catalog) -> dict[str, Any]:
    return {
        **training.data(catalog),
        "grid": train_grids.describe(),
        "runs": training_runs(catalog),
    }


PAGE = Page(
    "train/step",
    bar=training.BAR,
    controls=(*(name for name in training.CONTROLS if name not in AXES), "lora_rank"),
    more=(*AXES, *(name for name in training.MORE if name != "lora_rank")),
    inputs=(*training.INPUTS, PIN),
    shares=(*training.SHARES, "train_answer", "launch", "pin"),
    outputs=_outputs,
    data=_data,
)
