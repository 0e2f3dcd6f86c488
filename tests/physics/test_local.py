"""llama.cpp and MLX: sizes and times worked by hand, or logged by the real program."""

import itertools
import random

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.catalog.devices import machines

MIB, GIB = 2**20, 2**30
LLAMA = {"model": "llama31_8b", "hw": "RTX3090"}


def test_llama_3_8b_has_the_buffers_that_an_rtx_3090_logged():
    r = rooflab.local(**LLAMA, context=8192, flash_attention="off")
    assert (r.where, r.gpu_layers) == ("gpu", 33)
    assert r.memory.weights_bytes / MIB == pytest.approx(4403.49, abs=0.01)
    assert r.host_memory.weights_bytes / MIB == pytest.approx(281.81, abs=0.01)
    assert r.memory.kv_bytes == GIB
    assert r.memory.activation_bytes == 560 * MIB


@pytest.mark.parametrize(
    ("options", "kv_bytes", "compute_mib"),
    [
        ({"context": 2048}, 47_185_920, 99.38),
        ({"context": 1000}, 23_592_960, 102.51),
        ({"context": 8192, "flash_attention": "off"}, 188_743_680, 166.38),
        ({"context": 8192, "ubatch": 128}, 188_743_680, 24.56),
        ({"context": 8192, "cache_type": "q8_0"}, 100_270_080, 108.38),
        ({"context": 8192, "cache_type": "q4_0"}, 53_084_160, 108.38),
    ],
)
def test_smollm2_has_the_buffers_that_llama_cpp_logged(options, kv_bytes, compute_mib):
    r = rooflab.local("HuggingFaceTB/SmolLM2-135M-Instruct", "CPU", **options)
    assert r.file_bytes == 103_668_480
    assert r.host_memory.kv_bytes == kv_bytes
    assert r.host_memory.activation_bytes / MIB == pytest.approx(compute_mib, rel=0.11)


def test_a_tied_head_is_a_second_copy_on_the_gpu_but_not_in_mlx():
    r = rooflab.local("meta-llama/Llama-3.2-1B-Instruct", "RTX3060", quant="Q8_0")
    embedding = 128_256 * 2048 * 34 / 32
    assert r.memory.weights_bytes == pytest.approx(r.file_bytes)
    assert r.host_memory.weights_bytes == pytest.approx(embedding)
    mlx = rooflab.local("meta-llama/Llama-3.2-1B-Instruct", "M4", engine="mlx")
    assert mlx.memory.weights_bytes == pytest.approx(mlx.file_bytes)
    assert mlx.host_memory.weights_bytes == pytest.approx(0, abs=1)


def test_a_window_layer_holds_its_window_and_one_pass():
    r = rooflab.local("gemma3_4b", "RTX3060", context=32768)
    # 4 KV heads of 256 take 4,096 bytes per token. 5 layers are global, and 29 see 1,024 tokens.
    assert r.memory.kv_bytes == 4096 * (5 * 32768 + 29 * (1024 + 512))


def test_the_last_layers_go_to_the_gpu_and_the_head_counts_as_one():
    r = rooflab.local(**LLAMA, quant="Q8_0", gpu_layers=11, context=4096)
    per_layer = 4096 * (6144 + 4096 + 3 * 14336) * 34 / 32 + 2 * 4096 * 4
    head = 128_256 * 4096 * 34 / 32 + 4096 * 4
    assert r.where == "layers_in_ram"
    assert r.memory.weights_bytes == pytest.approx(10 * per_layer + head)
    assert (r.memory.kv_bytes, r.host_memory.kv_bytes) == (10 * 16 * MIB, 22 * 16 * MIB)


def test_experts_in_ram_leave_attention_and_the_cache_on_the_gpu():
    whole, moved = (
        rooflab.local("qwen3_30b", "RTXA6000", quant="Q8_0", cpu_moe_layers=n) for n in (0, 10)
    )
    experts = 10 * 128 * 3 * 2048 * 768 * 34 / 32
    assert whole.memory.weights_bytes - moved.memory.weights_bytes == pytest.approx(experts)
    assert moved.memory.kv_bytes == whole.memory.kv_bytes
    assert moved.where == "experts_in_ram"


def test_the_ideal_decode_step_reads_each_weight_where_it_lies():
    run = {**LLAMA, "quant": "Q8_0", "context": 1, "ram_bandwidth": 50}
    layers = 32 * 4096 * (6144 + 4096 + 3 * 14336) * 34 / 32
    head = 128_256 * 4096 * 34 / 32
    assert rooflab.local(**run).ideal_s == pytest.approx((layers + head) / 936.2e9, rel=2e-3)
    half = rooflab.local(**run, gpu_layers=17).ideal_s
    assert half == pytest.approx((layers / 2 + head) / 936.2e9 + layers / 2 / 50e9, rel=2e-3)


def test_from_32_tokens_a_pass_weights_in_ram_cross_pcie():
    run = {**LLAMA, "quant": "Q8_0", "gpu_layers": 1, "phase": "prefill", "basis": "ideal"}
    layers = 32 * 4096 * (6144 + 4096 + 3 * 14336) * 34 / 32
    assert rooflab.local(**run, context=31).link_bytes < 1e6
    copied = rooflab.local(**run, context=1024, ubatch=512)
    assert copied.link_bytes == pytest.approx(2 * layers, rel=0.01)
    assert copied.bound == "link"


def test_more_cards_prefill_a_long_prompt_faster_and_decode_no_faster():
    one, four = (rooflab.local(**LLAMA, gpus=n) for n in (1, 4))
    assert 0.9 < four.decode_tokens_per_s / one.decode_tokens_per_s < 1
    assert 0.9 < four.prefill_tokens_per_s / one.prefill_tokens_per_s < 1
    assert 2 < one.full_prompt_s / four.full_prompt_s < 64 / 19


@pytest.mark.parametrize(("gib", "usable"), [(16, 32 / 3), (32, 64 / 3), (48, 36), (128, 96)])
def test_a_macs_gpu_gets_metals_working_set(gib, usable):
    r = rooflab.local("llama31_8b", "M4Max", memory=gib)
    assert r.memory.capacity_bytes == pytest.approx(usable * GIB)
    assert r.host_memory.capacity_bytes == pytest.approx(gib * GIB - r.memory.used_bytes)


def _random_runs(count):
    rng, catalog = random.Random(0), load_catalog()
    models = [each.id for each in (*catalog.model_entries, *catalog.more_model_entries)]
    for _ in range(count):
        device = rng.choice(list(machines().devices.values()))
        yield {
            "model": rng.choice(models),
            "hw": device.id,
            "gpus": rng.choice([1, 1, 2, 3]) if device.pcie_gb_s else 1,
            "context": rng.choice([512, 8192, 30_000]),
            "batch": rng.choice([1, 1, 4, 40]),
            "ram": rng.choice([16, 512]),
            "phase": rng.choice(["decode", "prefill"]),
        }


@pytest.mark.parametrize("run", [*_random_runs(40)], ids=lambda run: f"{run['model']}-{run['hw']}")
def test_any_run_adds_up_and_its_placement_is_the_best_that_fits(run):
    r = rooflab.local(**run)
    assert 0 < r.ideal_s <= r.operator_s * (1 + 1e-12) <= r.modeled_s * (1 + 2e-12)
    for parts in ([x.seconds for x in r.waterfall], [k.seconds for k in r.kernels]):
        assert sum(parts) == pytest.approx(r.modeled_s)
    assert sum(r.classes.values()) == pytest.approx(sum(r.resources.values()))
    assert r.full_decode_tokens_per_s <= r.decode_tokens_per_s
    for side in (r.memory, r.host_memory):
        assert sum(itertools.islice(vars(side).values(), 5)) == pytest.approx(side.used_bytes)
    if not r.fits:
        return
    pinned = {name: getattr(r, name) for name in ("gpu_layers", "cpu_moe_layers", "ubatch")}

    def fits(**changed):
        return rooflab.local(**{**run, **pinned, **changed}).fits

    assert fits(context=r.max_context)
    assert r.max_context >= r._source.variables["max_context"] or not fits(
        context=r.max_context + 1
    )
    if r.where == "experts_in_ram":
        assert not fits(cpu_moe_layers=r.cpu_moe_layers - 1)
    if r.where == "layers_in_ram":
        assert not fits(gpu_layers=r.gpu_layers + 1)


@pytest.mark.parametrize("hw", ["M4Max", "RTX4090"])
def test_one_more_sequence_never_lowers_the_total_speed(hw):
    batches = list(range(1, 41))
    totals = rooflab.local("llama31_8b", hw, context=256, batch=batches).tokens_per_s_per_gpu
    assert list(totals) == sorted(totals)
