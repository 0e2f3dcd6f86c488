"""`#infer/local` against `rooflab local`: the run, the list of models and the list of machines."""

import json
import shlex

import pytest

from parity.compare import approximately, command_line, copied_command, leaves

RUNS = [
    "",
    "model=llama31_70b&hw=RTX3090&gpus=2&context=16k&cache_type=q8_0&min_speed=15&ram=64",
    "model=qwen3_30b&hw=RTX4060Ti&gpus=3&quant=q8_0&phase=prefill&cached=4k&src=operator&batch=2",
    "model=llama31_8b&hw=M4Max&engine=mlx&memory=36&usable_share=0.8&quant=mlx-6bit",
    "model=gptoss_120b&hw=StrixHalo&backend=vulkan&flash_attention=off&ubatch=1024",
    "model=qwen3_32b&hw=RX7800XT&gpu_layers=30&ram_bandwidth=51.2&threads=6",
    "model=llama2_70b&hw=Ryzen7950X&ram=96",
    "model=dsv3&hw=H200",
    "model=lmstudio-community/Qwen3-32B-MLX-8bit&hw=M2Ultra&context=2k",
    "model=unsloth/Qwen3-32B-GGUF&quant=Q6_K&hw=M1Max&memory=32",
]
LISTS = [
    ("models", ""),
    ("models", "hw=M4Pro&engine=mlx&memory=48&context=64k&min_speed=20"),
    ("machines", "model=llama31_70b&min_speed=15"),
    ("machines", "model=qwen3_30b&hw=M2&engine=mlx&context=32k"),
]


def test_a_run_is_pythons(visit):
    reader = visit("#infer/local", sketch=True)
    places = set()
    for query in RUNS:
        reader.show(f"?{query}#infer/local")
        assert reader.notices() == [], query
        expected = copied_command(reader)
        assert leaves(reader.report()) == approximately(expected), query
        shown = reader.figures()
        for name in ("decode_tokens_per_s", "max_context", "step_s", "file_bytes"):
            assert shown[name] == pytest.approx(expected[name], rel=1e-9), query
        places.add(expected["where"] if expected["fits"] else "none")
    assert places == {"gpu", "experts_in_ram", "layers_in_ram", "cpu", "none"}


def copied_list(reader, name, what):
    reader.page.evaluate("navigator.clipboard.writeText('')")
    reader.find(f'[data-slot="copy_{name}"] [data-copy-list="{what}"]').click()
    return reader.pasted(what)


def test_the_lists_are_pythons(visit):
    reader = visit("#infer/local", sketch=True)
    for name, query in LISTS:
        reader.show(f"?{query}#infer/local")
        _, *arguments = shlex.split(copied_list(reader, name, "command"))
        expected = command_line(*arguments)
        assert len(expected[name]) > 20
        found = json.loads(copied_list(reader, name, "json"))
        assert leaves(found) == approximately(expected), query


def test_the_step_page_gives_what_infer_does(visit):
    reader = visit("?hw=M4Max&model=llama31_8b&phase=prefill#infer/step", sketch=True)
    reader.show()
    expected = command_line("infer", "--hw", "M4Max", "--model", "llama31_8b", "--phase", "prefill")
    assert leaves(reader.report()) == approximately(expected)
