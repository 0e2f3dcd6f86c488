"""What each engine refuses, as its source has it."""

import re

import pytest
import yaml

import rooflab
from rooflab.catalog import load_catalog
from rooflab.estimate.options import encode_all
from rooflab.estimate.serving import OPTIONS
from rooflab.estimate.setup import Setup
from rooflab.formula import evaluate
from rooflab.physics.inference import engine_limits
from rooflab.resources import data_dir
from rooflab.text import say

ENGINES = {"sglang", "vllm", "trtllm"}
ROLES = {
    "server": engine_limits.FINDINGS,
    "prefill": engine_limits.PREFILL_WORKER_FINDINGS,
    "decode": engine_limits.DECODE_WORKER_FINDINGS,
}


def bound(engine, layout, model="dsv3", hw="H200", specs=(), **options):
    setup = Setup.of(load_catalog(specs), model, hw, engine=engine, layout=layout)
    return setup.checked(encode_all(OPTIONS, options))


def broken(*args, role="server", **options):
    found = evaluate({each.code: each.when for each in ROLES[role]}, bound(*args, **options))
    return [code for code, holds in found.items() if holds]


@pytest.mark.parametrize(
    ("layout", "options", "limit", "engines"),
    [
        ("tp8ep2", {}, "partial_ep", {"vllm"}),
        ("tp2dp4ep8", {}, "mixed_attention", {"trtllm"}),
        ("tp8dcp8", {}, "no_dcp", {"trtllm"}),
        ("tp32", {}, "tp_cuts_fp8_blocks", {"sglang", "vllm"}),  # 18,432 / 32 is 4.5 blocks
        ("tp16", {}, "", set()),
        ("tp32", {"weights": "bf16"}, "", set()),
        ("tp8", {"hw": "MI300X"}, "nvidia_only", {"trtllm"}),
        ("tp8", {"prefill_mode": "separate"}, "always_mixes", {"vllm", "trtllm"}),
        ("tp8pp2", {"drafter": "mtp"}, "drafter_in_pipeline", {"sglang", "trtllm"}),
        ("dp8ep8", {"drafter": "draft_model"}, "draft_model_with_dp", {"sglang"}),
        ("tp8", {"model": "llama31_70b", "drafter": "mtp"}, "no_mtp_layer", ENGINES),
        ("tp8", {"model": "llama31_70b", "drafter": "eagle3"}, "", set()),
        ("tp4", {"model": "qwen3_next_80b", "drafter": "mtp"}, "", set()),  # its spec does not say
        ("dp8ep8", {"hw": "L40S", "transport": "a2a"}, "a2a_on_pcie", ENGINES),
        ("dp8ep8", {"hw": "L40S", "transport": "gather"}, "", set()),
        ("dp64ep64", {"chunk": 2048}, "chunk_below_page", {"sglang"}),
        ("dp8ep8", {"hw": "B200", "overlap": "two_batch"}, "no_overlap", {"trtllm"}),
        ("tp8", {"hw": "B200", "kv": "fp4"}, "fp4_cache_with_latent", {"vllm"}),
        ("tp8ep8pp2", {"model": "muse"}, "model_without_pipeline", {"sglang"}),
        ("tp8ep8pp2", {"model": "qwen3_235b"}, "", set()),
        ("dp8ep8", {"model": "mixtral_8x7b"}, "model_without_dp", {"sglang"}),
        ("tp8dcp2", {"role": "decode"}, "worker_partial_dcp", {"vllm"}),
        ("tp8dcp8", {"role": "decode"}, "", set()),
        ("tp8pp2", {"role": "decode"}, "decode_worker_pipeline", {"sglang", "vllm"}),
        ("tp8pp2", {"role": "prefill"}, "", set()),
        ("pp2", {"role": "prefill", "model": "qwen35"}, "worker_pipeline_hybrid", {"vllm"}),
    ],
)
def test_a_limit_holds_for_the_engines_that_have_it(layout, options, limit, engines):
    for engine in ENGINES:
        assert broken(engine, layout, **options) == ([limit] if engine in engines else [])


def test_a_plan_with_an_mtp_layer_that_is_not_there_gives_the_reason_and_no_command():
    plan = rooflab.plan("llama31_8b", "H100", gpus=1, drafter="mtp")
    assert plan.launch is None
    assert "no MTP layer" in plan.closest.why


def test_the_specs_ship_mtp_where_their_configs_do(shared):
    folder = shared / "reference" / "models"
    configs = {path.stem.replace("--", "/"): path for path in folder.rglob("*--*.json")}
    specs = [yaml.safe_load(p.read_text()) for p in (data_dir("specs") / "models").rglob("*.yaml")]
    known = [spec for spec in specs if "ships_mtp" in spec and spec["hf_ids"][0] in configs]
    assert len(known) >= 30
    for spec in known:
        config = configs[spec["hf_ids"][0]].read_text()
        counted = re.search(r'(nextn_predict|mtp_num_hidden)_layers": [1-9]', config)
        # The layers that a model with a shared cache counts are its block drafter's.
        is_mtp = all(block["kind"] != "shared_kv" for block in spec["blocks"])
        assert spec["ships_mtp"] == (bool(counted) and is_mtp), spec["id"]


def test_a_users_engine_has_the_limits_of_its_base(tmp_path):
    spec = yaml.safe_load((data_dir("specs") / "engines" / "vllm.yaml").read_text())
    (tmp_path / "fork.yaml").write_text(yaml.safe_dump({**spec, "id": "fork", "name": "Fork"}))
    assert broken("fork", "tp8ep2", specs=tmp_path) == ["partial_ep"]


@pytest.mark.parametrize(
    ("engine", "layout", "options", "most"),
    [
        ("sglang", "dp8ep8", {"drafter": "mtp"}, 256),  # 1,024 tokens through DeepEP, 4 per request
        ("sglang", "tp2dp4ep8", {}, 2048),
        ("vllm", "tp8", {"chunk": 2048, "drafter": "mtp"}, 512),
    ],
)
def test_a_step_holds_only_so_many_requests(engine, layout, options, most):
    assert (
        evaluate({"": engine_limits.ENGINE_MAX_RUNNING}, bound(engine, layout, **options))[""]
        == most
    )


def test_every_limit_is_some_engines_and_has_its_text():
    listed = yaml.safe_load((data_dir("specs") / "launch" / "limits.yaml").read_text())
    assert {name for limits in listed.values() for name in limits} == set(engine_limits.NAMES)
    assert all(say(f"finding.{each.code}") for findings in ROLES.values() for each in findings)
