"""`rooflab trace` on hand-made counter files."""

import gzip
import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import rooflab
from profiles.counters.examples import (
    GEMM,
    HARDWARE,
    READ,
    SIMULATED,
    SUMMARY,
    TENSOR,
    TIME,
    details,
    log,
    raw,
    statistics,
    written,
)
from rooflab import RooflabError
from rooflab.cli.trace import trace_command
from rooflab.files import lines
from rooflab.files.limits import LIMITS, Limit

SCALAR = {
    f"smsp__sass_thread_inst_executed_op_f{op}_pred_on.sum.per_cycle_elapsed": ("inst/cycle", rate)
    for op, rate in (("add", 1), ("mul", 2), ("fma", 10))
} | {"smsp__cycles_elapsed.avg.per_second": ("cycle/nsecond", "1.50"), TIME: ("usecond", 2)}


def saved(folder, *contents):
    for index, content in enumerate(contents):
        (folder / str(index)).write_bytes(content.encode() if isinstance(content, str) else content)
    return [folder / str(index) for index in range(len(contents))]


@pytest.fixture
def trace(tmp_path):
    return lambda *contents, **flags: rooflab.trace(saved(tmp_path, *contents), **flags)


def in_german(metrics):
    return {n: (unit, v.translate(str.maketrans(",.", ".,"))) for n, (unit, v) in metrics.items()}


@pytest.mark.parametrize(
    "content",
    [
        raw(("k", GEMM)),
        "loading...\n==PROF== Connected\n" + details(("k", GEMM)) + "done\n",
        details(("k", in_german(GEMM)), delimiter=";"),
        raw(("k", in_german(GEMM))).encode("utf-16"),
        gzip.compress(details(("k", GEMM)).encode(), mtime=0),
        written(
            [
                ("ID", "Function Name", *(f"{name} [{unit}]" for name, (unit, _) in GEMM.items())),
                (0, "k", *(value for _, value in GEMM.values())),
            ]
        ),
    ],
    ids=["raw", "details", "german", "utf-16", "gzip", "gui"],
)
def test_a_kernel_is_placed_alike_from_every_form(trace, content):
    [row] = trace(content, hw="H200").rows
    # 20 GFLOP and 200 MB in 100 us. At 100 FLOP/B, 4.8 TB/s allows 480 TFLOP/s.
    found = (row.intensity, row.flops_per_s, row.share_of_roof, row.dram_share_of_peak)
    assert found == pytest.approx((100, 200e12, 200 / 480, 2 / 4.8))
    assert (row.bound, row.evidence) == ("memory", "measured")


def test_a_missing_counter_is_unknown_and_so_is_its_total(trace):
    lacking = {TIME: GEMM[TIME], READ: GEMM[READ], TENSOR: ("", "n/a")}
    result = trace(details(("k", GEMM), ("k", lacking)))
    assert (result.rows[1].dram_bytes, result.rows[1].flops, result.dram_bytes) == (None,) * 3
    assert (result.placed, result.time_s) == (1, pytest.approx(200e-6))


def test_nested_tensor_counters_count_once(trace):
    parts = {
        "src_bf16_dst_fp32": 70,
        "src_bf16_dst_fp32_sparsity_off": 70,
        "op_hgmma_src_bf16_dst_fp32_sparsity_off": 60,
        "op_hmma_src_bf16_dst_fp32_sparsity_off": 10,
        "op_hgmma_src_fp8": 200,
        "op_hgmma_src_fp8_sparsity_off": 200,
    }
    metrics = {f"sm__ops_path_tensor_{name}.sum": ("", count) for name, count in parts.items()}
    [row] = trace(raw(("k", metrics))).rows
    assert (row.flops, row.precision) == (270, "fp8")


def test_scalar_flops_do_not_stand_for_a_tensor_kernel(trace):
    plain, tensor = trace(raw(("saxpy", SCALAR), ("nvjet_tst_64x8", SCALAR))).rows
    assert (plain.flops, plain.precision) == (pytest.approx((1 + 2 + 2 * 10) * 3000), "fp32")
    assert tensor.flops is None


def test_only_the_kernel_report_of_nsys_is_read(trace):
    others = "Time (%),Total Time (ns),Num Calls,Name\n99.0,5000,7,cudaMalloc\n"
    result = trace(f"Processing [r.sqlite] with [x.py]...\n{others}\n{SUMMARY}\n{others}")
    assert (result.kernels, result.time_s) == (13, pytest.approx(400e-6))
    assert [row.share for row in result.rows] == pytest.approx([0.75, 0.25])


def test_a_summary_that_lacks_rows_says_so(trace):
    assert "add up to 75%" in trace(SUMMARY.partition("25.0")[0]).notes[1]
    assert trace(SUMMARY.replace("25.0", "#DIV/0!")).kernels == 13


def test_a_log_that_starts_late_does_not_charge_earlier_traffic(trace):
    text = log(("a", 100, 10), ("b", 200, 20), ("c", 300, 30))
    first, second = trace(text[text.index("kernel_name = b") :]).rows
    assert (first.cycles, first.dram_bytes, second.dram_bytes) == (200, None, 30 * 32)


def test_statistics_give_a_run_for_each_configuration(trace):
    by_rows = trace(statistics("CFG,app/x--a--0,app/x--b--0,AVG", "A100,1,2,1.5", "H100,3,NA,3"))
    by_columns = trace(statistics("APPS,A100,H100", "app/x--a--0,1,3", "app/x--b--0,2,NA"))
    assert by_rows.runs == by_columns.runs
    assert trace(statistics("APPS,H100", "app/x--a,7").replace("\n", "\r")).cycles == 7
    assert [(run.gpu, run.cycles, run.kernels) for run in by_rows.runs] == [
        ("A100", 3, 2),
        ("H100", 3, 1),
    ]


def test_correlation_matches_a_hand_count(trace):
    [cycles] = trace(SIMULATED, HARDWARE).correlations
    # 110, 180, 400 against 100, 200, 400. Sums of products about the means: 46,000, 45,800, 46,667.
    assert (cycles.metric, cycles.paired_by) == ("cycles", "launch")
    assert (cycles.mape, cycles.aggregate_error) == pytest.approx((0.2 / 3, 30 / 700))
    assert cycles.pearson == pytest.approx(46_000 / (45_800 * 140_000 / 3) ** 0.5)


def test_summed_rows_are_paired_by_name(trace):
    summed = statistics("APPS,H100", "app/x--_Z1aPf,550", "app/x--_Z1cv,9")
    result = trace(summed, HARDWARE)
    [cycles] = result.correlations
    assert (cycles.mape, cycles.pearson) == (pytest.approx(0.1), None)
    assert "leaves out: 2" in result.notes[-1]


def test_different_workloads_are_not_correlated(trace):
    result = trace(SIMULATED, details(("k", GEMM)))
    assert not result.correlations
    assert "shares no kernel name" in result.notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (details(("k", GEMM))[:-12], "Line 5 is cut short"),
        (raw(("k", GEMM))[:-30], "Line 3 is cut short"),
        (SUMMARY[:-28], "cut short"),
        ("==ERROR== ERR_NVGPUCTRPERM - no permission\n", "not allowed"),
        ("==WARNING== No kernels were profiled.\n", "--target-processes"),
        ("==PROF== Connected\n  k (1, 1, 1)\n", "with --csv"),
        (raw(("k", {TIME: ("", 5)})), "unit of gpu__time_duration.sum"),
        (raw(("k", {TIME: ("us", -5)})), "'-5' is not a count"),
        (details(("k", {TIME: ("us", "1.234")}), delimiter=";"), "decimal comma"),
        ("Time (%),Total Time (ns),Num Calls,Name\n99.0,5000,7,cudaMalloc\n", "--trace cuda"),
        (log(), "finish a kernel"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause(trace, content, cause):
    with pytest.raises(RooflabError, match=cause):
        trace(content)


def test_limits_and_bad_flags(trace, monkeypatch):
    for flags in ({"clock": "fast"}, {"flops": "5"}, {"flops": "zzz=5"}, {"flops": "a=-1"}):
        with pytest.raises(RooflabError, match=next(iter(flags))):
            trace(SIMULATED, **flags)
    with pytest.raises(RooflabError, match="longer than"):
        trace(SIMULATED + "x" * (lines.MAX_STREAMED_LINE_LENGTH + 1))
    monkeypatch.setitem(LIMITS, "counters", Limit(100))
    with pytest.raises(RooflabError, match="larger than the limit"):
        trace(SIMULATED)


def test_the_command_prints_each_run_and_the_scores(tmp_path):
    files = map(str, saved(tmp_path, SIMULATED, HARDWARE))
    text = CliRunner().invoke(trace_command, [*files, "--flops", "1b=6400"]).output
    assert all(part in text for part in ("simulated", "measured", "6.7%", "0.9950", "1 of 3"))


_FILES = [raw(("k", GEMM)), details(("k", GEMM), ("j", SCALAR)), SUMMARY, SIMULATED]
_FILES.append(statistics("APPS,H100", "app/x--a,5", "app/x--b,7"))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(_FILES),
    st.floats(0, 1),
    st.integers(0, 40),
    st.text('09.,;"\n-e ²=', max_size=5),
)
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, text, where, gone, added):
    place = int(where * len(text))
    files = saved(
        tmp_path_factory.mktemp("x"), text[:place] + added + text[place + gone :], HARDWARE
    )
    try:
        result = rooflab.trace(files, hw="H100")
    except RooflabError:
        return
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["runs"][0]["rows"]
