"""nccl-tests logs: whether the links between the GPUs are as fast as they should be."""

from __future__ import annotations

from statistics import median
from typing import NamedTuple

from rooflab.calibration.accuracy import accuracy
from rooflab.diagnosis.case import Case, page_link, percent
from rooflab.errors import RooflabError
from rooflab.measurements import nccl_tests
from rooflab.measurements.check import check_rows
from rooflab.measurements.results.conditions import Conditions
from rooflab.measurements.results.files import read_measured
from rooflab.text import quantity, say

LARGE_BYTES = 2**26
"""From this size a collective's time is that of its bytes, and not of its hops."""


TESTED = ("all_reduce", "all_gather", "reduce_scatter", "all_to_all")
"""The collectives whose estimates are checked, and so can show a link to be slow."""


class SlowLink(NamedTuple):
    rate: str
    """The variable of the link that the test was bound by."""
    share: float
    evidence: str
    link: str


def _rate_tested(variables: dict[str, float], gpus: float) -> str:
    if gpus > variables["domain_gpus"]:
        return "nic_bytes_per_s"
    return "pcie_bytes_per_s" if variables["on_pcie"] else "scale_up_bytes_per_s"


def compare_links(case: Case, hw: str | None) -> list[SlowLink]:
    """Compares each collective's large messages, and gives the slowest result on each link."""
    ends, slow = accuracy()["network"]["ranges"]["large"], dict[str, SlowLink]()
    for path in case.files.get("nccl_log", ()):
        try:
            read = read_measured(path, case.catalog, Conditions(defaults={"hw": hw} if hw else {}))
            checked = check_rows(case.catalog, path, read)
        except RooflabError as error:
            case.note("unknown.unread", why=error)
            continue
        tests: dict[tuple[str, float], list[tuple[dict, float]]] = {}  # type: ignore[type-arg]
        for row, found in zip(read.rows, checked.rows, strict=True):
            if found.extrapolated and row.values["collective"] not in TESTED:
                continue
            if found.measured and found.modeled and row.values["bytes"] >= LARGE_BYTES:
                key = (row.values["collective"], row.values["gpus"])
                tests.setdefault(key, []).append((row.values, found.modeled / found.measured))
        if not tests:
            case.note("unknown.small_messages", name=path.name)
        for (collective, gpus), rows in tests.items():
            largest, share = rows[-1][0], median(ratio for _, ratio in rows)
            measured = 1e9 * nccl_tests.bus_kb(largest) / (nccl_tests.measured_us(largest) or 1)
            expected = measured / share
            label = say("diagnosis.figure.bus_bandwidth", collective=collective, gpus=f"{gpus:g}")
            bounds = (expected / ends["high"], expected / ends["low"])
            bus = case.compare(
                "bus_bandwidth", path.name, "B/s", measured, expected, *bounds, label=label
            )
            rate = _rate_tested(nccl_tests.nccl_variables(case.catalog, largest), gpus)
            if measured < bus.low and share < (slow[rate].share if rate in slow else 1):
                rates = {n: quantity(getattr(bus, n), "B/s") for n in ("measured", "expected")}
                text = say(
                    "diagnosis.evidence.slow_link", test=label, share=percent(share), **rates
                )
                slow[rate] = SlowLink(rate, share, text, page_link("hw/network", hw=largest["gpu"]))
    return list(slow.values())


def report_link(case: Case, link: SlowLink, gain: float | None = None) -> None:
    """`gain` is a server's. Without one, the gain is the link's own."""
    evidence = [link.evidence, say(f"diagnosis.evidence.check.{link.rate}")]
    if gain is None:
        case.find("slow_link", evidence, link.link, gain=1 / link.share - 1, figure="bandwidth")
    else:
        case.find("slow_link", evidence, link.link, gain=gain, figure="tokens_per_s")
