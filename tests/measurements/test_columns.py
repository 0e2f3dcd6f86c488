"""Every column of a measured table is used, refused or named."""

import pytest

import rooflab
from rooflab import RooflabError

RUN = {"model": "llama31_70b", "gpu": "H100", "engine": "vllm", "tp": 4}
RUN |= {"isl": 1024, "osl": 256, "concurrency": 64, "tpot_ms": 21}
MOE = {"model": "qwen3_235b", "gpu": "H200", "engine": "sglang", "tp": None}
TRAINING = {"model": "llama31_8b", "gpu": "H100", "gpus": 8, "seq": 4096, "micro_batch": 1}
TRAINING |= {"global_batch": 64, "tokens_per_s_per_gpu": 9000}
GEMM = {"gpu": "H100", "engine": "vllm", "dtype": "bf16", "m": 8, "n": 4096, "k": 4096}
NCCL = {"collective": "all_reduce", "gpu": "H100", "gpus": 8, "bytes": 2**30}
LAUNCH = {"model": "llama31_8b", "gpu": "H100", "engine": "vllm", "tp": 1, "kv_gib": 58}


@pytest.fixture
def check(tmp_path):
    def check(cells, **flags):
        cells = {name: str(value) for name, value in cells.items() if value is not None}
        (tmp_path / "table.csv").write_text(f"{','.join(cells)}\n{','.join(cells.values())}")
        return rooflab.check(tmp_path / "table.csv", **flags)

    return check


@pytest.mark.parametrize(
    ("cells", "options"),
    [
        ({"precision": "fp8"}, {"weights": "fp8"}),
        ({"dtype": "FP8"}, {"weights": "fp8"}),
        ({"dtype": "float16", "quantization": "awq"}, {"weights": "int4_group128"}),
        ({"precision": "int4", "quantization": "gptq_marlin"}, {"weights": "int4_group128"}),
        ({"kv_cache_dtype": "fp8_e5m2"}, {"kv": "fp8"}),
        ({"pp": 2, "gpus": 8}, {"layout": "tp4pp2"}),
        ({"tp": None, "layout": "tp8"}, {"layout": "tp8"}),
        ({"max_num_batched_tokens": 512}, {"chunk": 512}),
        ({"max_num_seqs": 16}, {"max_requests": 16}),
        ({"gpu_memory_utilization": 0.5}, {"memory_fraction": 0.5}),
        ({"replicas": 4, "gpus": 16}, {"concurrency": 16}),
        ({**MOE, "tp": 1, "dp": 8, "ep": 8}, {"layout": "dp8ep8"}),
        ({**MOE, "tp_size": 8, "attn_dp_size": 4, "ep_size": 8}, {"layout": "tp2dp4ep8"}),
        ({**MOE, "tp": 8, "ep": 8, "dp_attention": "true"}, {"layout": "dp8ep8"}),
        ({**MOE, "tp_size": 4, "dp_size": 2}, {"layout": "tp4", "concurrency": 32}),
        (
            {**MOE, "engine": "vllm", "tp": 2, "data_parallel_size": 4, "max_num_seqs": 8}
            | {"enable_expert_parallel": "yes"},
            {"layout": "tp2dp4ep8", "max_requests": 32},
        ),
        (
            {**MOE, "layout": "dp8ep8", "chunked_prefill_size": 4096, "enable_mixed_chunk": 1},
            {"layout": "dp8ep8", "chunk": 512, "prefill_mode": "mixed"},
        ),
        # The checkpoint's own format, which is that of its experts alone.
        ({"model": "gptoss_120b", "quantization": "mxfp4"}, {}),
        ({"model": "gptoss_120b", "precision": "fp4"}, {}),
        ({"model": "gptoss_120b", "precision": "bf16"}, {"expert_weights": "bf16"}),
    ],
)
def test_a_column_is_the_option_that_it_stands_for(check, cells, options):
    row = RUN | cells
    result = check(row)
    asked = {name: row[name] for name in ("engine", "isl", "osl", "concurrency")}
    answer = rooflab.serve(row["model"], row["gpu"], **{**asked, "layout": "tp4", **options})
    figures = result.rows[0].figures
    assert figures["tpot_ms"] == {"measured": 21, "modeled": pytest.approx(1e3 * answer.tpot_s)}
    assert figures["ttft_ms"] == {"measured": None, "modeled": pytest.approx(1e3 * answer.ttft_s)}
    assert "not used" not in " ".join(result.notes)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (
            RUN | {"weights": "bf16", "precision": "fp8"},
            "weights is 'bf16', but precision is 'fp8'",
        ),
        (RUN | {"precision": "fp8", "quantization": "awq"}, "precision is 'fp8', but quantization"),
        (
            RUN | {"kv": "bf16", "kv_cache_dtype": "fp8"},
            "kv is 'bf16', but kv_cache_dtype is 'fp8'",
        ),
        (RUN | {"layout": "tp8"}, "tp is 4, but layout makes it 8"),
        (RUN | {"attention_dp": 1, "dp": 2}, "attention_dp is '1', but dp is '2'"),
        (RUN | {"pp": 2, "gpus": 4}, "× pp is 8"),
        (RUN | {"quantization": "compressed-tensors"}, "give weights too"),
        (RUN | {"quantization": "w3a16"}, "quantization is 'w3a16'"),
        (RUN | {"concurrency": None, "request_rate": 1000}, "cannot sustain 1000"),
        (TRAINING | {"tp": 2, "dp": 8}, r"dp is 8, but gpus / \(tp × pp × cp\) makes it 4"),
        (GEMM | {"precision": "fp8"}, "dtype is 'bf16', but precision is 'fp8'"),
    ],
)
def test_columns_that_conflict_or_cannot_be_honoured_refuse_the_row(check, row, cause):
    with pytest.raises(RooflabError, match=cause):
        check(row)


@pytest.mark.parametrize("row", [RUN, TRAINING, GEMM, NCCL, LAUNCH])
def test_a_filled_column_that_is_not_used_is_named_as_written(check, row):
    notes = check(row | {"Power cap (W)": 500, "empty": "", "window": 128}).notes
    assert "These columns are not used: Power cap (W), window." in notes


def test_a_16_bit_dtype_leaves_a_quantised_checkpoint_alone_and_says_so(check):
    row = RUN | {"model": "qwen3_32b_fp8"}
    result = check(row | {"dtype": "bfloat16"})
    assert result.rows == check(row).rows
    assert any("activations" in note for note in result.notes)


def test_a_flag_does_not_fill_what_a_table_gives_by_another_name(check):
    row = RUN | {"precision": "fp8", "kv_cache_dtype": "fp8"}
    assert check(row, weights="bf16", kv="bf16").rows == check(row).rows


def test_a_request_rate_opens_the_loop(check):
    [slow] = check(RUN | {"request_rate": 0.01}).rows
    [alone] = check(RUN | {"concurrency": 1}).rows
    assert slow.modeled == pytest.approx(alone.modeled, rel=0.01)
    assert check(RUN | {"request_rate": 0.01, "concurrency": None}).rows == [slow]
    assert check(RUN | {"request_rate": "inf"}).rows == check(RUN).rows


def test_a_training_row_takes_other_names_and_the_options_of_train(check):
    plain = check(TRAINING | {"tp": 2, "pp": 2, "precision": "fp8"}).rows
    assert check(TRAINING | {"layout": "tp2pp2dp2", "dtype": "fp8"}).rows == plain
    assert check(TRAINING | {"tuning": "lora"}).rows[0].modeled > check(TRAINING).rows[0].modeled


def test_nccl_tests_predicts_both_of_its_figures(check):
    # A rank sends 2 x 7/8 GiB, which at 470 GB/s takes 3,998 us.
    [row] = check(NCCL | {"busbw_gb_s": 470}).rows
    assert row.measured == pytest.approx(3998, abs=0.5)
    assert row.figures["time_us"] == {"measured": None, "modeled": row.modeled}
    expected = {"measured": 470, "modeled": pytest.approx(470 * row.measured / row.modeled)}
    assert row.figures["busbw_gb_s"] == expected
