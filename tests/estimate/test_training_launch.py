"""Training commands, against the checks in each framework's source."""

import ast
import shlex

import pytest

import rooflab


def words(**options):
    return shlex.split(rooflab.train(**options).launch.command.replace("\\\n", ""))


def settings(**options):
    """Every constant keyword argument in torchtitan's config."""
    command = rooflab.train(framework="torchtitan", **options).launch.command
    source = command.partition("\nEOF\n")[0].partition("\n")[2]
    keywords = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.keyword))
    return {k.arg: k.value.value for k in keywords if isinstance(k.value, ast.Constant)}


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ({"hw": "H100", "tp": 8}, "CUDA_DEVICE_MAX_CONNECTIONS=1"),
        ({"hw": "A100", "tp": 1, "cp": 2}, "CUDA_DEVICE_MAX_CONNECTIONS=1"),
        ({"hw": "B200", "tp": 8}, "torchrun"),
        ({"hw": "H100", "tp": 2, "fsdp": 8}, "torchrun"),  # FSDP refuses one connection
    ],
)
def test_megatron_has_one_connection_where_it_needs_it(options, first):
    assert words(model="llama31_8b", **options)[0] == first


def test_megatrons_fsdp_has_its_own_checkpoint_format():
    assert "fsdp_dtensor" in words(model="llama31_8b", gpus=8, tp=1, pp=1, fsdp=8)


def test_torchrun_starts_every_gpu():
    found = " ".join(words(model="llama31_8b", hw="GB200", gpus=64))
    assert "torchrun --nproc-per-node 4 --nnodes 16" in found


def test_torchtitan_takes_a_python_config_that_counts_tokens():
    options = {"model": "llama31_8b", "tp": 2, "cp": 2, "fsdp": 8, "seq": 4096, "micro_batch": 2}
    assert (
        settings(**options).items()
        >= {
            "data_parallel_replicate_degree": 4,
            "data_parallel_shard_degree": 4,
            "context_parallel_degree": 2,
            "tensor_parallel_degree": 2,
            "max_context_length": 4096,
            "num_tokens_per_microbatch_per_dp_rank": 2 * 4096,
            "num_tokens_per_train_step": 128 * 4096,
        }.items()
    )
    flags = rooflab.train(framework="torchtitan", **options).launch.flags
    assert flags == "--module rooflab_recipe --config recipe"


@pytest.mark.parametrize(
    ("model", "family", "flavor"),
    [
        ("llama31_70b", "llama3", "70B"),
        ("qwen35", "qwen3_5", "35B-A3B"),
        ("dsv3", "deepseek_v3", "671B"),
        ("dsv32", "FAMILY", "FLAVOR"),
    ],
)
def test_torchtitans_own_definition_of_a_model_is_used(model, family, flavor):
    command = rooflab.train(model, framework="torchtitan").launch.command
    assert f"from torchtitan.models.{family} import" in command
    assert f'"{flavor}", seq_len=8192' in command


@pytest.mark.parametrize("vpp", [1, 2])
def test_megatron_overlaps_experts_in_a_pipeline_only_with_virtual_stages(vpp):
    launch = rooflab.train("qwen3_30b", ep=8, pp=2, vpp=vpp, ep_overlap="on").launch
    assert ("--overlap-moe-expert-parallel-comm" in launch.flags) == (vpp == 2)
    assert any("cannot run this layout" in note for note in launch.notes) == (vpp == 1)


@pytest.mark.parametrize(("seq", "raised"), [(16384, False), (32768, True)])
def test_torchtitans_limit_on_a_models_sequence_is_raised(seq, raised):
    command = rooflab.train("dsv3", framework="torchtitan", seq=seq, ep=8).launch.command
    assert ("MODEL_FLAVORS" in command) == raised


@pytest.mark.parametrize("tuning", ["full", "lora"])
def test_torchtitan_overlaps_tp_only_without_lora(tuning):
    found = settings(model="llama31_8b", tp=2, tp_overlap="on", tuning=tuning)
    assert ("enable_sequence_parallel" in found) == (tuning == "full")


@pytest.mark.parametrize("framework", ["megatron", "torchtitan"])
@pytest.mark.parametrize(("base_weights", "said"), [("stored", True), ("bf16", False)])
def test_a_command_says_that_it_does_not_load_four_bits(framework, base_weights, said):
    options = {"framework": framework, "tuning": "lora", "base_weights": base_weights}
    notes = rooflab.train("gptoss_120b", ep=8, **options).launch.notes
    assert any("4 bits" in note for note in notes) == said


@pytest.mark.parametrize("tuning", ["full", "lora"])
def test_no_default_prices_what_torchtitan_lacks(tuning):
    asked = {"model": "qwen3_30b", "framework": "torchtitan", "tp": 2, "ep": 8, "tuning": tuning}
    plain = rooflab.train(**asked, precision="bf16", tp_overlap="off", ep_overlap="off")
    assert rooflab.train(**asked).step_s == plain.step_s
