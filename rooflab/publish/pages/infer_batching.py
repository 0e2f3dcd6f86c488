"""`#infer/batching`: runs made at build time."""

from __future__ import annotations

from rooflab.catalog import Catalog
from rooflab.estimate.setup import DEFAULT_GPU, DEFAULT_MODEL
from rooflab.physics.system.inputs import Input
from rooflab.publish.languages import load_languages
from rooflab.publish.pages.page import Page
from rooflab.publish.reports.replay import replay, tables
from rooflab.publish.scripts import JsonObject
from rooflab.simulate.api import simulate, simulate_in
from rooflab.simulate.inputs import fixtures

_EVENTS = len(fixtures()["kv"]["events"])


def _data(_: Catalog) -> JsonObject:
    results = {each.code: simulate_in(each.text, None, None) for each in load_languages()}
    timed = simulate("batching", model=DEFAULT_MODEL, hw=DEFAULT_GPU)
    return {
        **replay(results["en"]),
        "timed": replay(timed)["timeline"],
        "records": {code: tables(result.records) for code, result in results.items()},
    }


PAGE = Page(
    "infer/batching",
    bar=(),
    controls=(),
    more=(),
    inputs=(Input("pool_event", 7, low=0, high=_EVENTS),),
    data=_data,
)
