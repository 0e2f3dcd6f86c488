"""Raw nccl-tests logs. Those written here are hand-made, not real runs."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rooflab
from rooflab import RooflabError
from rooflab.catalog import load_catalog
from rooflab.measurements.devices import gpu_named
from rooflab.measurements.report import check_lines
from rooflab.measurements.results.conditions import Conditions
from rooflab.measurements.results.nccl_log import read_log

CATALOG = load_catalog()
RANKS = "".join(
    f"#  Rank {n} Group 0 Pid 7 on node-{n // 4} device {n % 4} [0x07] NVIDIA H100 80GB HBM3\n"
    for n in range(8)
)
ROW = "  1048576  262144  float  sum  -1  50.00  20.97  36.70  0  49.00  21.40  37.45  0"


def rows(text, **given):
    return read_log(CATALOG, text.splitlines(), Conditions(given))


def facts(row):
    return tuple(row.values[n] for n in ("collective", "gpus", "gpus_per_node", "bytes", "time_us"))


def test_real_logs_are_scored(shared):
    folder = shared / "samples" / "nccl-tests"
    one = rooflab.check(folder / "h100_8gpu_all_reduce_no_version_line.log")
    assert (one.scored, one.rows[0].measured, one.rows[-1].measured) == (32, 13.67, 62648)
    text = (folder / "h100_10nodes_five_collectives_v2.17.8.log").read_text()
    five = rows(text)
    assert facts(five[0]) == ("all_reduce", 10, 1, 33554432, 1405.25)
    names = ["all_reduce", "all_gather", "reduce_scatter", "all_to_all", "sendrecv"]
    assert [row.values.get("collective") for row in five[::10]] == names
    assert facts(five[-1]) == ("sendrecv", 10, 1, 2**34, 691104)
    assert rows(re.sub("Collective test", "", text)) == five


def test_each_row_says_what_it_timed(tmp_path):
    sent = "  1000000000  250000000  float  sum  -1  25000  40.00  40.00  0  25000  40.0  40.0  N/A"
    tests = [("all_reduce", ROW), ("sendrecv", sent)]
    text = "".join(f"# Collective test starting: {x}_perf\n{RANKS}{row}\n" for x, row in tests)
    (tmp_path / "log").write_text(text)
    result = rooflab.check(tmp_path / "log", nic_gbps_per_gpu=400)
    [table, _] = [line for line in check_lines(result, 20) if not isinstance(line, str)]
    first = dict(zip(table["titles"], table["rows"][0], strict=True))
    assert [first[x] for x in ("Collective", "Size", "Bus GB/s")] == ["all_reduce", "1 MiB", "36.7"]
    row = result.to_dict()["rows"][1]
    assert (row["collective"], row["gpus"], row["bytes"]) == ("sendrecv", 8, 10**9)
    # One GB leaves each node: in 5 ms by its four NICs of 50 GB/s, and in 20 ms by one.
    assert row["ideal"] == pytest.approx(5000)
    assert 20_000 < row["modeled"] < 25_000
    assert row["figures"]["busbw_gb_s"]["modeled"] == pytest.approx(1e6 / row["modeled"])
    assert row["extrapolated"]


def test_a_log_gives_what_its_table_would(tmp_path):
    (tmp_path / "log").write_text(RANKS + ROW)
    (tmp_path / "csv").write_text(
        "collective,gpu,gpus,gpus_per_node,bytes,time_us,nic_gbps_per_gpu\n"
        "all_reduce,H100,8,4,1048576,50,200"
    )
    [logged] = rooflab.check(tmp_path / "log", nic_gbps_per_gpu=200).rows
    [tabled] = rooflab.check(tmp_path / "csv").rows
    assert (logged.measured, logged.modeled) == (50, tabled.modeled)


@pytest.mark.parametrize(
    "text",
    [
        re.sub("(?m)^", "[1,0]<stdout>:", RANKS + ROW),
        re.sub("(?m)^", " 0: ", RANKS + ROW),
        RANKS.replace("#", "").replace("Group 0 ", "") + ROW,
        RANKS
        + ROW.replace("-1", "-1node-0:7:7 [0] NCCL INFO Launch mode\nn:1:1 [1] NCCL INFO x\n"),
        RANKS + "1048576 262144 float sum 50 20.97 36.70 2e-07 49 21.40 37.45 2e-07",
        RANKS + ROW.replace("50.00", "5.0e+01"),
    ],
    ids=["mpirun", "srun", "bare", "split", "old", "exponent"],
)
def test_logs_read_the_same_in_every_form(text):
    assert [facts(row) for row in rows(text)] == [("all_reduce", 8, 4, 1048576, 50)]


def test_what_a_log_lacks_is_named_and_can_be_given():
    unchecked = "1048576 32768 float none -1 50.00 20.97 18.35 N/A 49.00 21.40 18.72 N/A"
    assert re.search("--hw.*--gpus.*--collective", rows(unchecked)[0].reason)
    assert "--collective" in rows(RANKS + unchecked)[0].reason
    assert facts(rows(RANKS + unchecked, collective="alltoall")[0])[0] == "all_to_all"


def test_bad_rows_are_refused_by_themselves():
    wrong, good, cut = rows("\n".join([RANKS + ROW.replace(" 0 ", " 12 "), ROW, ROW[:40]]))
    assert "wrong results" in wrong.reason
    assert "cut short" in cut.reason
    assert not good.reason
    with pytest.raises(RooflabError, match="no results"):
        rows(RANKS)


@pytest.mark.parametrize(
    ("device", "gpu"),
    [
        ("NVIDIA H200", "H200"),
        ("NVIDIA A100-SXM4-80GB", "A100"),
        ("NVIDIA GeForce RTX 5090", "RTX5090"),
        ("NVIDIA RTX PRO 6000 Blackwell Server Edition", "RTXPRO6000"),
        ("NVIDIA H100 PCIe", None),
        ("NVIDIA A100-SXM4-40GB", None),
        ("NVIDIA GH200 480GB", None),
    ],
)
def test_a_device_is_matched_only_to_its_own_spec(device, gpu):
    assert getattr(gpu_named(CATALOG, device), "id", None) == gpu


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(0, len(RANKS + ROW)), st.integers(0, 30), st.text(" \n09.-eN/A²#:", max_size=6))
def test_a_damaged_log_is_read_or_refused(place, gone, added):
    text = RANKS + ROW
    try:
        found = rows(text[:place] + added + text[place + gone :])
    except RooflabError:
        return
    assert all(row.reason or row.values["time_us"] > 0 for row in found)
