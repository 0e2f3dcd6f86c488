"""Hand-made traces, with answers worked by hand. The browser's reader must agree on each."""

import gzip
import json
import random

import pytest
from click.testing import CliRunner

import rooflab
from parity.trace_twin import as_the_browser_has_it, in_javascript
from profiles.pytorch.traces import BEGIN_END, THREE, kernel, mark, rank_events, saved, written
from rooflab.cli import main
from rooflab.files import limits, source
from rooflab.profiles.pytorch.rules import LIMITS, classify
from rooflab.text import say

US = 1e-6
# Compute runs 0-10 and 30-40. The all-reduce runs 5-20 on another stream.
TEXT = json.dumps({"traceEvents": THREE})
FORMS = {
    "object": TEXT.encode(),
    "gzip": gzip.compress(TEXT.encode()),
    "array": json.dumps(THREE).encode(),
    "open array": json.dumps(THREE)[:-1].encode() + b",\n",
    "byte order mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "indented, reversed": json.dumps({"a": [1], "traceEvents": THREE[::-1]}, indent=2).encode(),
    "old": json.dumps([{**k, "cat": "Kernel", "ts": str(k["ts"])} for k in THREE]).encode(),
    "epoch": json.dumps([{**k, "ts": k["ts"] + 1740461679471346} for k in THREE]).encode(),
    "begin and end": json.dumps(BEGIN_END).encode(),
    "bare inf": TEXT.replace('"stream"', '"blocks per SM": inf, "stream"').encode(),
    "stray NaN": TEXT.replace("[", "[NaN, ").encode(),
    "raw bytes": TEXT.encode()
    .replace(b'"gemm"', b'"gemm\t C:\\x }],{\\""')
    .replace(b'"stream"', b'"\xff": 0, "stream"'),
}
REFUSED = {
    "empty": b" \n",
    "unknown": b'{"model_type": "llama"}',
    "file.archive": b"PK\x03\x04....",
    "truncated": TEXT[:-30].encode(),
    "file.bad_gzip": gzip.compress(TEXT.encode())[:-12],
    "no_events": b'{"traceEvents": []}',
    "cpu_only": json.dumps([mark("aten::mm", 0, 5, cat="cpu_op")]).encode(),
    "malformed": json.dumps([kernel("gemm", "soon", -1)]).encode(),
}


def agreed(*paths, **options):
    result = rooflab.trace(*paths, **options)
    assert in_javascript([paths])["answers"] == [as_the_browser_has_it(result)]
    return result


def test_every_form_of_a_trace_reads_alike(tmp_path):
    paths = written(tmp_path, FORMS.values())
    answers = in_javascript([path] for path in paths)["answers"]
    for form, path, answer in zip(FORMS, paths, answers, strict=True):
        r = rooflab.trace(path)
        figures = (r.span_s, r.busy_s, r.exposed_comm_s, r.idle_s, r.classes["matmul"])
        assert figures == pytest.approx([x * US for x in (40, 30, 10, 10, 20)]), form
        assert (r.kernels, r.unclosed) == (3, form == "open array")
        assert answer == as_the_browser_has_it(r), form


@pytest.mark.parametrize("size", [1, 2, 7, 64])
def test_it_does_not_matter_where_the_pieces_are_cut(tmp_path, monkeypatch, size):
    [path] = written(tmp_path, [b'{"version": 12, "traceName": "a\\"b",' + FORMS["raw bytes"][1:]])
    whole = rooflab.trace(path).to_dict()
    monkeypatch.setattr(source.Source, "head", TEXT)
    monkeypatch.setattr(source, "CHUNK_BYTES", size)
    assert rooflab.trace(path).to_dict() == whole
    assert whole["trace_name"] == 'a"b'


def test_a_bad_file_is_refused_with_its_cause(tmp_path):
    paths = written(tmp_path, REFUSED.values())
    answers = in_javascript([path] for path in paths)["answers"]
    assert [answer["refusal"] for answer in answers] == list(REFUSED)
    for cause, path in zip(REFUSED, paths, strict=True):
        result = CliRunner().invoke(main, ["trace", str(path)])
        assert result.exit_code == 2
        key = cause if "." in cause else f"trace.refusal.{cause}"
        assert f"{path}: {say(key)}" in result.output


@pytest.mark.parametrize(
    ("limit", "cause"), [("events", "many_events"), ("names", "many_names"), ("rows", "many_rows")]
)
def test_limits_on_counts(tmp_path, monkeypatch, limit, cause):
    path = saved(tmp_path / "t", [kernel(f"k{i}", i, 1, pid=i) for i in range(3)])
    monkeypatch.setitem(LIMITS, limit, 2)
    with pytest.raises(rooflab.RooflabError, match=say(f"trace.refusal.{cause}", limit=2)):
        rooflab.trace(path)
    assert in_javascript([[path]])["answers"] == [{"refusal": cause}]


def test_limits_on_size(tmp_path, monkeypatch):
    bomb, huge = written(tmp_path, [gzip.compress(TEXT.encode() + b" " * 4_000_000), TEXT.encode()])
    monkeypatch.setitem(limits.LIMITS, "pytorch_trace", limits.Limit(10**7, any_ratio_bytes=2e6))
    monkeypatch.setitem(LIMITS, "any_ratio_bytes", 2_000_000)
    with pytest.raises(rooflab.RooflabError, match="more than 200 times"):
        rooflab.trace(bomb)
    assert in_javascript([[bomb]])["answers"] == [{"refusal": "file.expands"}]
    monkeypatch.setitem(limits.LIMITS, "pytorch_trace", limits.Limit(100))
    with pytest.raises(rooflab.RooflabError, match="larger than the limit"):
        rooflab.trace(huge)


def test_waiting_is_the_excess_over_the_fastest_rank(tmp_path):
    paths = [
        saved(tmp_path / f"{name}.json", rank_events(late), distributedInfo={"rank": rank})
        for name, rank, late in (("a", 1, True), ("b", 0, False))
    ]
    result = agreed(*paths)
    assert [rank.wait_s for rank in result.ranks] == pytest.approx([30 * US, 0])
    assert (result.group.count, result.group.between_s) == (3, pytest.approx(65 * US))
    (tmp_path / "server_args.json").write_text("{}")
    assert rooflab.trace(tmp_path, paths[0]).to_dict() == result.to_dict()


def test_a_front_ends_file_is_skipped_and_each_phase_may_have_its_own_files(tmp_path):
    paths = [saved(tmp_path / "front.json", [mark("tokenize", 0, 5)])]
    for rank in (0, 1):
        for phase in ("DECODE", "EXTEND"):
            events = json.loads(json.dumps(rank_events(rank)).replace("DECODE", phase))
            paths.append(saved(tmp_path / f"{rank}{phase}", events, distributedInfo={"rank": rank}))
    result = agreed(*paths)
    assert [rank.wait_s for rank in result.ranks] == pytest.approx([30 * US, 30 * US, 0, 0])
    assert "front.json" in result.notes[0]
    assert rooflab.trace(paths, phase="prefill").rank.file == "0EXTEND"


def test_one_file_may_hold_several_ranks(tmp_path):
    events = rank_events(False) + rank_events(True, gpu="[TP01] 1", host="[TP01] 101")
    result = agreed(saved(tmp_path / "merged", events))
    assert [(r.rank, len(r.steps), r.kernels) for r in result.ranks] == [(0, 3, 6), (1, 3, 6)]
    assert result.group.typical.wait_s == pytest.approx(10 * US)


def test_the_rows_add_up_to_the_step_and_to_the_estimate(tmp_path):
    paths = [saved(tmp_path / f"{late}", rank_events(late)) for late in (False, True)]
    c = rooflab.trace(paths, model="llama31_8b", hw="H100", context=128).comparison
    rows = {row.name: row for row in c.rows}
    traced = [rows[x].measured_s for x in ("matmul", "communication", "waiting", "between")]
    assert traced == pytest.approx([x * US for x in (20, 5, 10, 65)])
    assert c.measured_s == pytest.approx(100 * US)
    estimate = rooflab.infer("llama31_8b", "H100", layout="tp2", batch=4, context=128)
    assert c.estimated_s == pytest.approx(estimate.step_s)
    matmuls = ("qkv_proj", "o_proj", "up", "down", "lm_head")
    seconds = sum(k.seconds for k in estimate.kernels if k.name in matmuls)
    assert rows["matmul"].estimated_s == pytest.approx(seconds)
    assert (c.rows[0].name, rows["attention"].cause) == ("waiting", "absent")


@pytest.mark.parametrize(("model", "layout"), [("kimik3", "tp8pp2"), ("dsv41f", "dp8ep8")])
def test_no_kernel_of_the_estimate_is_left_out(tmp_path, model, layout):
    options = {"model": model, "hw": "B200", "layout": layout, "basis": "ideal"}
    c = rooflab.trace(saved(tmp_path / "t", rank_events(False)), **options).comparison
    batch = 32 if layout == "dp8ep8" else 4  # each of 8 attention ranks has the traced 4
    assert c.estimated_s == pytest.approx(rooflab.infer(**options, batch=batch).step_s)


def test_a_kernel_launched_early_does_not_take_the_time_of_the_one_before(tmp_path):
    r = agreed(saved(tmp_path / "t", [kernel("all_reduce", 0, 10), kernel("gemm", 1, 12)]))
    assert r.exposed_comm_s == pytest.approx(1 * US)
    assert (r.group.classes["communication"], r.group.classes["matmul"]) == (10e-6, 3e-6)


def test_a_stall_is_left_out_of_the_comparison(tmp_path):
    path = saved(tmp_path / "t", [kernel("gemm", ts, 10) for ts in (0, 5000, 5012)])
    r = agreed(path, model="llama31_8b", hw="H100")
    assert (r.group.stall_s, r.comparison.measured_s) == pytest.approx((4990 * US, 32 * US))


@pytest.mark.parametrize(
    ("events", "method", "sizes", "group"),
    [
        (
            [kernel("gemm", i, 1, correlation=1 + i // 100) for i in range(300)],
            "graphs",
            [100] * 3,
            "100 kernels",
        ),
        (
            [kernel("gemm" if i % 3 < 2 else "ArgMaxOps", i, 1) for i in range(7)],
            "sampling",
            [3, 3],
            "3 kernels",
        ),
        (
            [*THREE, *(mark(f"ProfilerStep#{i}", 25 * i, 25, cat="Operator") for i in (0, 1))],
            "annotations",
            [2, 1],
            "ProfilerStep",
        ),
        (
            [*THREE, mark("[Executor] _forward_step 9: 0 ctx reqs, 12 gen reqs", 0, 50)],
            "annotations",
            [3],
            "decode 12",
        ),
        (THREE, "whole", [3], "trace"),
    ],
)
def test_steps_are_found(tmp_path, events, method, sizes, group):
    r = agreed(saved(tmp_path / "t", events))
    assert (r.steps_from, [step.kernels for step in r.steps], r.group.name) == (
        method,
        sizes,
        group,
    )


def test_flags_choose_the_steps_and_the_rank(tmp_path):
    path = saved(tmp_path / "t", [*THREE, mark("my forward", 0, 20)])
    assert rooflab.trace(path, steps="forward").group.typical.kernels == 2
    for options, message in (({"steps": "x"}, "no step"), ({"rank": 3}, "hold ranks 0")):
        with pytest.raises(rooflab.RooflabError, match=message):
            rooflab.trace(path, **options)


NAMES = {
    "attention": [
        "void flashinfer::BatchDecodeWithPagedKVCacheKernel<(PosEncodingMode)0>(Params)",
        "_ZN7cutlass13device_kernelIN5flash20enable_sm90_or_laterINS1_16FlashAttnFwdSm90",
        "void flash_fwd_splitkv_mla_kernel<Traits>(Flash_fwd_mla_params)",
        "_fwd_grouped_kernel_stage1",
        "kernel_mha",
        "cudnn_generated_fort_native_sdpa_sm90_flash_fprop_wgmma_f16",
    ],
    "linear_attention": ["fused_recurrent_gated_delta_rule_fwd_kernel", "_causal_conv1d_update"],
    "indexer": ["void deep_gemm::sm90_fp8_paged_mqa_logits<1u, 64u>(unsigned int)"],
    "matmul": [
        "sm90_xmma_gemm_bf16bf16_bf16f32_f32_tn_n_tilesize128x128x64_warpgroupsize1x1x1",
        "void cutlass::Kernel2<cutlass_80_tensorop_bf16_s16816gemm_relu_bf16_64x64_32x6_tn>",
        "void deep_gemm::sm90_fp8_gemm_1d2d_impl<0u, 7168u, (deep_gemm::GemmType)0>(float*)",
        "void marlin::Marlin<half, 256>(int4 const*)",
        "triton_tem_fused_mm_3",
    ],
    "experts": [
        "fused_moe_kernel",
        "void deep_gemm::sm90_fp8_gemm_1d2d_impl<0u, 7168u, (deep_gemm::GemmType)2>(float*)",
        "_ZN7cutlass13device_kernelINS_4gemm6kernel13GemmUniversalINS1_17GroupProblemShape",
    ],
    "routing": ["void vllm::moe::topkGatingSoftmax<8, 128>(float*)", "moe_align_block_size_kernel"],
    "pointwise": [
        "triton_red_fused_add_mm_rms_norm_2",
        "triton_poi_fused_all_reduce_mul_1",
        "void tensorrt_llm::kernels::applyBiasRopeUpdateKVCacheV2<half>(QKVPreprocessingParams)",
        "void at::native::reduce_kernel<512, 1>(ReduceOp)",
    ],
    "conversion": ["per_token_group_quant_8bit_kernel", "memcpy32_post"],
    "sampling": ["void flashinfer::sampling::TopKTopPSamplingFromProbKernel<1024u>(float*)"],
    "optimizer": ["void at::native::multi_tensor_apply_kernel<FusedAdamMathFunctor<float>>()"],
    "communication": [
        "ncclDevKernel_SendRecv(ncclDevComm*)",
        "void deep_ep::internode_ll::dispatch<true, 3, 10, 7168>(void*)",
        "_ZN7deep_ep9intranode7combineI13__nv_bfloat16Li8ELi768EEEvPT_",
        "void tensorrt_llm::kernels::moe_comm::moeA2ADispatchKernel<int>()",
    ],
    "unrecognised": ["my_kernel"],
}


def test_kernels_of_common_libraries_are_classified():
    expected = {name: each for each, names in NAMES.items() for name in names}
    assert {name: classify(name) for name in expected} == expected
    assert in_javascript(names=expected)["classes"] == list(expected.values())


def test_random_timelines_match_a_count_of_microseconds(tmp_path):
    rng, results = random.Random(0), []
    for case in range(40):
        names = rng.choices(["gemm", "nccl", "fmha"], k=rng.randint(1, 15))
        events = [
            kernel(name, rng.randrange(60), rng.randrange(12), stream=rng.randrange(3))
            for name in names
        ]
        covered = [(e["name"], us) for e in events for us in range(e["ts"], e["ts"] + e["dur"])]
        busy, compute = {us for _, us in covered}, {us for x, us in covered if x != "nccl"}
        results.append(r := rooflab.trace(saved(tmp_path / f"{case}", events)))
        assert (r.busy_s, r.exposed_comm_s) == (len(busy) / 1e6, len(busy - compute) / 1e6)
        assert sum(r.group.classes.values()) == pytest.approx(r.busy_s)
    answers = in_javascript(result.files for result in results)["answers"]
    assert answers == [as_the_browser_has_it(result) for result in results]
