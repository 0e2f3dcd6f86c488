"""The bundled nccl-tests sweeps, each with its estimates from a fit that left its system out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rooflab.calibration.fit_network import publisher, systems
from rooflab.catalog import Catalog
from rooflab.catalog.calibration import left_out
from rooflab.formula import Evaluator, variable
from rooflab.measurements.bundled import bundled
from rooflab.measurements.nccl_tests import FABRICS, bind_nccl, measured_us
from rooflab.physics.network import single_collective

_OF_A_POINT = ("bytes", "time_us", "busbw_gb_s")
_BUS_RATE = single_collective.bus_rate(variable("measured_s"))


def _same_as(catalog: Catalog, values: Mapping[str, Any]) -> str:
    """The bundled topology that gives this sweep's times with the GPU's usual NIC, if one does."""
    gpu = catalog.gpu(values["gpu"])
    topology = catalog.topology(FABRICS[values["fabric"]][0] or gpu.topology)
    bindings = bind_nccl(catalog, values).but(message=[2**10, 2**20, 2**33])
    usual = bindings.but(**gpu.variables(), **topology.variables())
    ours, theirs = (
        Evaluator(each)(single_collective.TEST_S["modeled"]) for each in (bindings, usual)
    )
    return topology.id if (ours == theirs).all() else ""


def nccl_runs(catalog: Catalog) -> list[dict[str, Any]]:
    """A point is its bytes, measured and estimated seconds, and measured bus bandwidth."""
    rows, estimates = bundled("nccl_tests"), left_out("nccl_tests")["time_us"]
    runs: dict[str, dict[str, Any]] = {}
    for row, system, estimate_us in zip(rows, systems(rows), estimates, strict=True):
        values = row.values
        key = repr([value for name, value in values.items() if name not in _OF_A_POINT])
        if key not in runs:
            runs[key] = {
                **{name: values[name] for name in ("collective", "gpu", "gpus", "fabric", "url")},
                "system": str(system),
                "publisher": publisher(values["url"]),
                "topology": _same_as(catalog, values),
                "points": [],
            }
        seconds = (measured_us(values) or 0) / 1e6
        bindings = bind_nccl(catalog, values).but(measured_s=seconds)
        rate = Evaluator(bindings)(_BUS_RATE)
        figures = (float(f"{each:.4g}") for each in (seconds, estimate_us / 1e6, float(rate)))
        runs[key]["points"].append([int(values["bytes"]), *figures])
    return list(runs.values())
