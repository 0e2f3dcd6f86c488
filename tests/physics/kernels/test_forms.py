"""The closed forms of kernels, on a GPU and with parameters round enough to work by hand.

The GPU has 100 SMs, 1 TB/s, 100 TFLOP/s on its tensor cores and 10 TFLOP/s on its vector units.
"""

import numpy as np
import pytest

from rooflab.catalog import load_catalog
from rooflab.formula import Bindings, Evaluator, const
from rooflab.physics.kernels import attention, collectives, matmul
from rooflab.physics.system.formats import code
from rooflab.physics.system.layout import Group
from rooflab.physics.system.levels import Level

GPU = {
    "sms": 100,
    "hbm_bytes_per_s": 1e12,
    "peak_bf16": 1e14,
    "peak_fp32": 1e13,
    "l2_bytes": 1e9,
}
NEUTRAL = {"sharpness": 1, "l2_reach": 1, "switch_bytes": 1}
FREE_MEMORY = {"memory_efficiency": np.inf}
FREE_COMPUTE = {"gpu": GPU | {"peak_bf16": 1e40, "peak_fp8": 1e40}}


def microseconds(work, gpu=GPU, **given):
    """A kernel's fitted time. Efficiencies are 1 and other costs 0, unless they are given."""
    catalog, family = load_catalog(), work.cell.family
    h100 = catalog.gpu("H100")
    variables = {
        **h100.variables(),
        **catalog.topology(h100.topology).variables(),
        **gpu,
        "engine_profile": 0,
        "level": int(Level.EFFICIENCY),
    }
    tables = dict(catalog.tables)
    for name in family.parameters:
        value = given.pop(name, NEUTRAL.get(name, name.endswith("efficiency")))
        table = f"{family.name}.{name}"
        tables[table] = np.full_like(tables[table], value)
    assert not given
    return 1e6 * float(Evaluator(Bindings(variables, (), tables))(work.floor_s + work.fitted_s))


def gemm(m, weights="bf16", k=1000, n=50_000, **options):
    """At the default size a row takes 1 µs of compute, and BF16 weights take 100 µs to read."""
    return matmul.gemm(m=const(m), k=k, n=n, weight_format=code(weights), **options)


def experts(weights="bf16", *, dispatched=0, even=0, **changed):
    """A row takes 1 µs of compute, and an expert's BF16 weights take 100 µs to read."""
    sizes = {"tokens": 512, "top_k": 2, "rows": 256, "touched": 4, "local_experts": 8}
    sizes |= {"d_model": 19_531.25, "width": 1280, **changed}
    return matmul.experts(
        **{name: const(size) for name, size in sizes.items()},
        matrices=2,
        weight_format=code(weights),
        dispatched=dispatched,
        even=even,
    )


@pytest.mark.parametrize(("m", "computed"), [(1, 1.5), (16, 24), (64, 64), (257, 320)])
def test_a_gemm_pads_its_rows_to_a_tile_but_by_at_most_half(m, computed):
    assert microseconds(gemm(m), **FREE_MEMORY) == pytest.approx(computed)


@pytest.mark.parametrize("m", [1, 8, 16])
def test_a_small_int4_batch_is_bound_by_memory_on_an_rtx_4090(m):
    rtx_4090 = {"sms": 128, "hbm_bytes_per_s": 1.008e12, "peak_bf16": 165e12, "peak_fp32": 82.6e12}
    work = gemm(m, "int4", k=4096, n=4096)
    compute = microseconds(work, rtx_4090, compute_efficiency=0.7, **FREE_MEMORY)
    assert compute < microseconds(work, rtx_4090 | {"peak_bf16": 1e40})


def test_a_narrow_gemm_lasts_as_long_as_one_tile():
    # 128 columns of 1,000 BF16 weights are 256 kB, and one SM's share of bandwidth is 10 GB/s.
    found = microseconds(gemm(1, n=128), tile_share=1, **FREE_COMPUTE, **FREE_MEMORY)
    assert found == pytest.approx(25.6)


def test_a_warm_l2_helps_a_benchmark_and_not_a_step():
    given = {"l2_saving": 0.75, **FREE_COMPUTE}
    assert microseconds(gemm(1, warm=True), **given) == pytest.approx(25, rel=1e-3)
    assert microseconds(gemm(1), **given) == pytest.approx(100, rel=1e-3)


def test_uneven_loads_leave_each_experts_last_tile_partly_empty():
    # 1,024 slots for 8 experts take the tile halfway from 16 rows to 16 + 64.
    assert microseconds(experts(), spare_rows=64, **FREE_MEMORY) == pytest.approx(256 + 4 * 48)
    assert microseconds(experts(even=1), spare_rows=64, **FREE_MEMORY) == pytest.approx(256)
    few = experts(even=1, rows=4)
    assert microseconds(few, spare_rows=64, **FREE_MEMORY) == pytest.approx(4 * 48)


def test_other_ranks_slots_cost_nothing_after_an_all_to_all():
    given = {"slot_share": 0.25, **FREE_MEMORY}
    assert microseconds(experts(even=1), **given) == pytest.approx(256 + 1024 / 4)
    assert microseconds(experts(even=1, dispatched=1), **given) == pytest.approx(256 + 256 / 4)


def test_an_experts_width_is_padded_to_a_tile():
    assert microseconds(experts(width=1153), **FREE_COMPUTE) == pytest.approx(400)


@pytest.mark.parametrize(("weights", "unpacking"), [("bf16", 0), ("fp8_block", 0), ("int4", 120)])
def test_only_weight_only_experts_are_unpacked(weights, unpacking):
    # 4 + 256 / 128 tiles of rows each widen 50 million weights, at 4 FLOPs a weight: 20 µs a tile.
    found = microseconds(experts(weights), **FREE_COMPUTE, **FREE_MEMORY)
    assert found == pytest.approx(unpacking)


def test_decode_attention_pays_for_each_key_whatever_the_head_size():
    for head_dim in (64, 128):
        sizes = {"seqs": 50, "keys": 1000, "heads": 16, "kv_heads": 4, "head_dim": head_dim}
        work = attention.grouped_decode(
            **{name: const(size) for name, size in sizes.items()}, cache_bytes=const(2)
        )
        # 200 head groups are 2 for each SM, of 1,000 keys each.
        found = microseconds(work, softmax_s=3e-9, **FREE_COMPUTE, **FREE_MEMORY)
        assert found == pytest.approx(6)


def test_mla_decode_pays_for_each_head_however_short_the_context():
    sizes = {"seqs": 50, "keys": 1, "heads": 128, "qk_dim": 576, "v_dim": 512, "cache_bytes": 2}
    work = attention.latent_decode(**{name: const(size) for name, size in sizes.items()})
    assert microseconds(work, head_s=1e-7, **FREE_COMPUTE, **FREE_MEMORY) == pytest.approx(6.4)


@pytest.mark.parametrize(("ranks", "expected"), [(2, 2), (4, 4), (8, 8 + 4 * 3), (32, 32 + 12 * 3)])
def test_each_rank_past_the_fourth_adds_more_latency(ranks, expected):
    work = collectives.all_reduce(Group(const(ranks)), const(0))
    assert microseconds(
        work, {**GPU, "domain_gpus": 72}, rank_s=1e-6, wide_s=3e-6
    ) == pytest.approx(expected)


@pytest.mark.parametrize(("count", "turns"), [(8, 100), (100, 8), (256, 8)])
def test_few_experts_leave_a_low_latency_dispatch_few_sms(count, turns):
    work = collectives.expert_exchange(
        Group(const(8)),
        tokens=const(800),
        token_bytes=const(0),
        top_k=const(2),
        experts=count,
        combine=0,
        normal_mode=const(0),
    )
    assert microseconds(work, token_s=1e-6) == pytest.approx(turns)
