"""nccl-tests tables through `check`, and the fit on the bundled one."""

import numpy as np
import pytest

import rooflab
from rooflab.calibration.accuracy import accuracy
from rooflab.calibration.fit_network import NetworkProblem, systems
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import left_out
from rooflab.measurements.bundled import bundled
from rooflab.resources import data_dir

HEADER = "collective,gpu,gpus,gpus_per_node,fabric,nic_gbps_per_gpu,nvls,bytes,time_us,busbw_gb_s"


@pytest.fixture
def check(tmp_path):
    def checked(*rows, header=HEADER):
        path = tmp_path / "nccl.csv"
        path.write_text("\n".join([header, *rows]), encoding="utf-8")
        return rooflab.check(path)

    return checked


def test_systems_left_out_meet_the_targets():
    scores = accuracy()["network"]["systems_left_out"]
    assert (scores["all_sizes"]["scored"], scores["large"]["scored"]) == (624, 278)
    assert scores["all_sizes"]["median_error"] <= 0.2
    assert scores["large"]["median_error"] <= 0.1


def test_a_left_out_estimate_owes_nothing_to_its_system():
    rows = bundled("nccl_tests")
    problem, held_out = NetworkProblem(load_catalog(), rows), systems(rows) == "H100 xxrjun"
    problem.measured[held_out] *= 10
    found = problem.estimates(problem.fit(~held_out)[None])[0, held_out]
    assert held_out.sum() == 160
    assert found == pytest.approx(left_out("nccl_tests")["time_us"][held_out], rel=0.01)


def test_no_published_row_beats_the_ideal():
    result = rooflab.check(data_dir("specs") / "measurements" / "nccl_tests.csv")
    assert (result.scored, result.unit) == (624, "us")
    assert all(row.ideal <= min(row.measured, row.modeled) for row in result.rows)


def test_a_blank_time_comes_from_bus_bandwidth_and_neither_moves_the_estimate(check):
    rows = check(
        "all_reduce,H100,8,8,nvswitch,,,1000000000,,350",
        "all_reduce,H100,8,8,nvswitch,,,1000000000,77,350",
        "all_reduce,H100,8,8,nvswitch,,,1000000000,,0.00",
        "alltoall,H100,8,8,nvswitch,,,1000000000,,350",
    ).rows
    assert [row.measured for row in rows] == [pytest.approx(5000), 77, None, pytest.approx(2500)]
    assert len({row.modeled for row in rows[:3]}) == 1
    assert rows[0].ideal == pytest.approx(1e9 / 450e9 * 1e6)


def test_a_missing_nic_rate_is_the_usual_one_and_is_named(check):
    result = check(
        *(f"all_gather,A100,4,1,ib,{rate},,1000000000,1," for rate in ("", 200, 100)),
        "all_gather,H100,8,8,nvswitch,,,1000000000,1,",
    )
    assert [row.ideal for row in result.rows[:3]] == pytest.approx([30_000, 30_000, 60_000])
    (note,) = (each for each in result.notes if "NIC" in each)
    assert "A100" in note
    assert "200 Gb/s" in note


def test_a_few_columns_suffice(check):
    full = check("all_reduce,H100,16,8,ib,400,on,4096,40,")
    least = check("AllReduce,h100,16,4096,40", header="collective,gpu,gpus,bytes,time_us")
    assert least.rows[0].modeled == full.rows[0].modeled
    assert np.isclose(full.rows[0].modeled, 40, rtol=0.3)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("all_reduce,H100,16,8,nvswitch,,,8,13,", "do not fit in one nvswitch domain of 8"),
        ("all_reduce,GB200,144,4,nvl72,,,8,13,", "domain of 72"),
        ("all_reduce,RTX4090,8,8,nvswitch,,,8,13,", "link"),
        ("all_reduce,H100,1,1,nvswitch,,,8,13,", "gpus"),
        ("broadcast,H100,8,8,nvswitch,,,8,13,", "collective"),
        ("all_reduce,H100,8,8,myrinet,,,8,13,", "fabric"),
    ],
)
def test_a_bad_row_is_refused_by_itself(check, row, cause):
    bad, good = check(row, "all_reduce,H100,8,8,nvswitch,,,8,13,").rows
    assert cause in bad.reason
    assert good.modeled
