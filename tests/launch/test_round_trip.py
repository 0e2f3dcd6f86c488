"""Each command that rooflab prints reads back to the settings that it was written from."""

import random

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.catalog.launch_flags import flag_tables
from rooflab.estimate.options import encode_all
from rooflab.estimate.serving import OPTIONS
from rooflab.estimate.setup import Setup
from rooflab.launch.engine_command import launch_of
from rooflab.launch.pasted import read_commands
from rooflab.resources import data_dir

LAYOUTS = {
    "vllm": ["tp8", "tp8ep8", "dp8ep8", "tp2dp8ep16", "tp8dcp8", "tp4pp4"],
    "sglang": ["tp8", "tp8ep2", "dp8ep8", "tp2dp8ep16", "tp8dcp8", "tp4pp4"],
    "trtllm": ["tp8", "tp8ep2", "dp8ep8", "dp16ep16", "tp4pp4"],
    "atom": ["tp8", "tp8ep8", "dp8ep8", "tp8dcp8", "tp4pp2"],
}


def read_back(command):
    (pasted,) = read_commands(command)
    assert pasted.unknown_flags == pasted.unresolved == []
    assert pasted.setup["old_flags"] is None
    assert pasted.changed() == command
    return pasted


@pytest.mark.parametrize("engine", LAYOUTS)
def test_servers_and_workers(engine):
    rng = random.Random(engine)
    for layout in LAYOUTS[engine] * 2:
        role = rng.choice(["both", "prefill", "decode"])
        options = {
            "kv": "fp8",
            "memory_fraction": rng.choice([0.8, 0.85]),
            "drafter": rng.choice(["none", "mtp", "eagle3", "block"]),
            "spec_tokens": rng.choice([1, 3]),
            "chunk": 4096,
        }
        hw = "MI355X" if engine == "atom" else "B200"
        setup = Setup.of(load_catalog(), "dsv3", hw, engine=engine, layout=layout)
        bindings = setup.bind(encode_all(OPTIONS, options))
        pasted = read_back(launch_of(setup, bindings, role).command)
        found, drafts = pasted.setup, options["drafter"] != "none"
        assert (found["engine"], found["layout"], found["kv"]) == (engine, layout, "fp8")
        assert found["model"] == "deepseek-ai/DeepSeek-V3"
        assert found["memory_fraction"] == options["memory_fraction"]
        assert found["drafter"] == (options["drafter"] if drafts else None)
        assert found["spec_tokens"] == (options["spec_tokens"] if drafts else None)
        # TensorRT-LLM's workers get their roles from the server in front of them.
        assert found["role"] == (None if role == "both" or engine == "trtllm" else role)
        wanted = {"layout": rng.choice(LAYOUTS[engine]), "drafter": "mtp", "spec_tokens": 2}
        (changed,) = read_commands(pasted.changed(**wanted, kv=None))
        assert changed.setup.items() >= (wanted | {"kv": None, "chunk": found["chunk"]}).items()


def test_a_plan_and_its_workers():
    plan = rooflab.plan(model="llama31_70b", hw="H100", gpus=16, engine="vllm")
    assert read_back(plan.launch.command).setup["layout"] == plan.candidates[0].layout
    assert plan.worker_launch
    for role, worker in plan.worker_launch.items():
        found = read_back(worker.command).setup
        assert (found["role"], found["layout"]) == (
            role,
            getattr(plan.disaggregated, f"{role}_layout"),
        )


def test_a_fleet():
    best = rooflab.fleet("llama31_8b", "H100", rate=1, layout="tp1", kv="fp8").candidates[0]
    assert best.launch
    for each in best.launch.values():
        assert read_back(each.command).setup.items() >= {"layout": "tp1", "kv": "fp8"}.items()


@pytest.mark.parametrize(
    ("hw", "options"),
    [
        ("RTX4090", {"quant": "Q8_0", "gpus": 2, "batch": 2, "ubatch": 4096, "threads": 6}),
        (
            "RTX4090",
            {"quant": "Q4_K_M", "cache_type": "q8_0", "cpu_moe_layers": 9, "gpu_layers": 40},
        ),
        ("M4_Max", {"engine": "mlx", "ubatch": 512, "cache_type": "q4_0"}),
        ("M4_Max", {"engine": "mlx", "batch": 2}),
    ],
)
def test_one_machine(hw, options):
    found = read_back(rooflab.local(model="qwen3_30b", hw=hw, **options).command).setup
    assert {name: found[name] for name in options} == options


@pytest.mark.parametrize("engine", flag_tables())
def test_a_rule_spells_no_flag(engine):
    lines = (data_dir("specs") / "launch" / f"{engine}.yaml").read_text("utf-8").splitlines()
    assert [line for line in lines if "--" in line and ("args" in line or "config" in line)] == []
