"""`#rl/precision`."""

from typing import Any

from rooflab.catalog import Catalog
from rooflab.physics.rl import quantised
from rooflab.publish import rl
from rooflab.publish.pages.page import Page
from rooflab.publish.rl_reported import reported
from rooflab.simulate.numerics import network, rounding


def _outputs() -> dict[str, Any]:
    return {
        **rl.outputs(),
        "formats": {name: quantised.of_format(name) for name in quantised.FORMATS},
        "most_speedup": quantised.MAX_SPEEDUP,
    }


def _data(catalog: Catalog) -> dict[str, Any]:
    return {
        **rl.data(catalog),
        "errors": rounding.weight_errors(),
        "gaps": network.token_gaps(),
        "reported": reported("precision"),
    }


PAGE = Page(
    "rl/precision",
    controls=rl.CONTROLS,
    more=rl.MORE,
    inputs=rl.INPUTS,
    shares=(*rl.SHARES, "rl_numerics"),
    outputs=_outputs,
    data=_data,
)
