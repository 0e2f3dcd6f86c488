"""Bundled models against the reference counts and the fact sheets."""

import csv

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.estimate.models import bind_model
from rooflab.formula import const, evaluate
from rooflab.physics.blocks import KINDS


def test_every_model_matches_the_reference_counts(shared):
    seen = set()
    with (shared / "reference/models/expected.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            name = row["file"].removesuffix(".json").removesuffix(".transformers-defaults")
            size = rooflab.model(name.replace("--", "/"))
            assert size.total_params == pytest.approx(int(row["total_params"]), rel=1e-3), name
            assert size.active_params == pytest.approx(int(row["active_params"]), rel=1e-3), name
            assert size.kv_bytes_per_token == int(row["kv_bytes_per_token_bf16"]), name
            seen.add(size.id)
    assert seen == {model.id for model in load_catalog().models}


@pytest.mark.parametrize(
    ("model", "total", "active", "per_token", "state", "window"),
    [
        ("qwen35", 34.66, 3.45, 20_480, 62_914_560 + 1_474_560, 0),
        ("qwen38_27b", 26.90, 26.90, 65_536, 150_994_944 + 2_949_120, 0),
        ("kimik3", 2779.48, 105.36, 27_648, 434_110_464 + 15_261_696, 0),
        ("glm53f", 313.33, 17.38, 11_968, 142_606_336 + 5_013_504, 0),
        ("muse", 819.99, 46.09, 65_536, 0, 385_875_968),
        ("dsv41f", 748.49, 16.79, 3_200, 0, 5_242_880),
    ],
)
def test_fact_sheet_totals(model, total, active, per_token, state, window):
    size = rooflab.model(model, context=8192)
    assert round(size.total_params / 1e9, 2) == total
    assert round(size.active_params / 1e9, 2) == active
    assert size.kv_bytes_per_token == per_token
    assert size.state_bytes_per_sequence == state
    assert size.kv_bytes_per_sequence == 8192 * per_token + window


def first_layer(model, kind, size):
    catalog = load_catalog()
    spec = catalog.model(model)
    item = [item.kind for item in spec.items].index(kind)
    value = const(getattr(KINDS[kind], size))
    return float(evaluate({size: (value, item)}, bind_model(catalog, spec))[size])


@pytest.mark.parametrize(
    ("model", "kind", "sheet", "besides"),
    [
        # The sheets leave out the norm before each sublayer, which is as wide as the model.
        ("qwen35", "gqa", 27_263_488, 2048),
        ("qwen35", "gdn", 33_718_464, 2048),
        ("qwen38_27b", "gqa", 104_858_112, 5120),
        ("qwen38_27b", "gdn", 115_876_064, 5120),
        ("kimik3", "mla", 232_196_096, 7168),
        ("glm53f", "kda", 137_732_288, 4096),
        ("glm53f", "mla", 117_442_560, 4096),
        ("glm53f", "indexer", 7_471_872, 0),
        ("glm53f", "hyper_connection", 2 * 393_243, 0),
        ("dsv41f", "shared_kv", 126_617_408, 5120),
        ("dsv41f", "hyper_connection", 2 * 491_547, 0),
    ],
)
def test_parameters_of_a_layer(model, kind, sheet, besides):
    assert first_layer(model, kind, "params") == sheet + besides


@pytest.mark.parametrize(
    ("model", "kind", "sheet"),
    [("kimik3", "kda", 443_740_416 + 7168), ("muse", "gqa", 218_103_808 + 8192)],
)
def test_parameters_of_a_layer_to_within_one_heads_vector(model, kind, sheet):
    assert first_layer(model, kind, "params") == pytest.approx(sheet, abs=128)


@pytest.mark.parametrize(
    ("model", "unselected", "each"),
    [
        ("kimik3", 880, 33_030_144),
        ("glm53f", 280, 25_165_824),
        ("muse", 248, 50_331_648),
        ("dsv41f", 378, 35_389_440),
    ],
)
def test_parameters_of_an_expert(model, unselected, each):
    assert first_layer(model, "moe", "inactive_params") == unselected * each


def test_the_compressed_cache_is_890_bytes_a_token_as_trained():
    size = rooflab.model("dsv41f", kv="auto", context=1000)
    assert size.kv_bytes_per_token == 890
    assert size.kv_bytes_per_sequence == 890_000 + 528 * 128 * 40


def test_muse_in_nvfp4_is_the_533_gb_checkpoint_less_its_towers():
    towers = 2 * (822_036_513_792 - 819_990_536_192)
    size = rooflab.model("muse", expert_weights="nvfp4")
    assert size.weights_bytes + towers == pytest.approx(533e9, abs=0.5e9)


def test_engram_tables_take_202_8_gb_unless_on_the_host():
    gpu, host = (
        rooflab.infer("dsv41f", layout="tp1", tables=place).memory.weights_bytes
        for place in ("gpu", "host")
    )
    assert gpu - host == pytest.approx(264 * (384_006_168 + 384_016_682))


def test_bounded_replay_runs_a_prompt_token_through_the_first_half_only():
    def matmul_params(replay):
        result = rooflab.infer(
            "dsv41f", layout="tp1", phase="prefill", batch=1, context="1m", replay=replay
        )
        cores = ("sparse_prefill", "prefill_index", "lm_head")
        return sum(k.flops for k in result.kernels if k.name not in cores) / 2 / 2**20

    assert matmul_params("bounded") == pytest.approx(7.86e9, rel=0.01)
    assert matmul_params("full") == pytest.approx(16.79e9 - 2 * 129_280 * 5120, rel=0.01)
