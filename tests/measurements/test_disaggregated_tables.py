"""`check` on tables of disaggregated runs and of single phases."""

import csv

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.formula import evaluate
from rooflab.measurements.bundled import DISAGGREGATED, PHASES, bundled
from rooflab.measurements.pools import bind_pools
from rooflab.measurements.serving import ServingBinder
from rooflab.physics.serving import pools
from rooflab.resources import data_dir

PREDICTED = {
    DISAGGREGATED: ["tpot_ms", "latency_ms", "ttft_ms"],
    PHASES: ["tokens_per_s_per_gpu", "ttft_ms"],
}
HEADER = "model,gpu,engine,gpus,prefill_workers,prefill_tp,prefill_attention_dp,prefill_moe_ep,"
HEADER += "decode_workers,decode_tp,decode_attention_dp,decode_moe_ep,isl,osl,concurrency,"
HEADER += "prefill_max_tokens,decode_max_batch,latency_ms"


@pytest.mark.parametrize("table", PREDICTED)
def test_every_row_is_predicted_alike_without_its_measurements(table, tmp_path):
    path, blank = data_dir("specs") / "measurements" / f"{table}.csv", tmp_path / "blank.csv"
    rows = list(csv.DictReader(path.read_text().splitlines()))
    with blank.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | dict.fromkeys(PREDICTED[table], "") for row in rows)
    real, blind = rooflab.check(path), rooflab.check(blank)
    assert (real.scored, real.refused, blind.unmeasured) == (len(rows), 0, len(rows))
    assert list(real.scores) == PREDICTED[table]
    for given, row, other in zip(rows, real.rows, blind.rows, strict=True):
        for name in PREDICTED[table]:
            assert row.figures[name]["modeled"] == other.figures[name]["modeled"] > 0
            assert row.figures[name]["measured"] == (float(given[name]) if given[name] else None)


def test_a_row_is_the_serve_of_its_settings_and_must_count_its_gpus(tmp_path):
    path, row = (
        tmp_path / "runs.csv",
        "dsv3,GB200,sglang,{},2,1,8,8,1,1,24,24,4096,512,900,4096,600,9",
    )
    path.write_text("\n".join([HEADER, row.format(40), row.format(24)]))
    good, bad = rooflab.check(path).rows
    layouts = {"layout": "dp24ep24", "prefill_layout": "dp8ep8", "prefill_workers": 2}
    settings = {"chunk": 8 * 4096, "max_requests": 600, "redundant_experts": 32}
    r = rooflab.serve("dsv3", "GB200", **layouts, **settings, isl=4096, osl=512, concurrency=900)
    assert good.figures["latency_ms"] == {
        "measured": 9,
        "modeled": pytest.approx(1e3 * r.latency_s),
    }
    assert bad.reason == "gpus is 24, but the prefill and decode workers have 40 in all"


def test_every_worker_that_ran_fits():
    bind = ServingBinder(load_catalog())
    for row in bundled(DISAGGREGATED):
        assert evaluate({"": pools.FITS}, bind_pools(bind, row.values))[""], row.line
