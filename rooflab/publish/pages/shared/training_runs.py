"""Published training runs, which every training page loads for the `measured` source."""

from __future__ import annotations

from rooflab.catalog import Catalog
from rooflab.measurements.bundled import bundled
from rooflab.measurements.training import options_of, tags_of
from rooflab.publish.scripts import JsonObject


def training_runs(catalog: Catalog) -> list[JsonObject]:
    """`settings` are a link's. A run on a variant of its GPU is not `settable` by them."""
    runs: list[JsonObject] = []
    for row in bundled("training"):
        values, model = row.values, catalog.model(row.values["model"])
        runs.append(
            {
                "settings": {"model": model.id, "hw": values["gpu"], **options_of(model, values)},
                "settable": "500w" not in tags_of(values),
                "rate": values["tokens_per_s_per_gpu"],
                **{name: values[name] for name in ("version", "url")},
            }
        )
    return runs
