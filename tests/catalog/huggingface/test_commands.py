"""A config.json, or its folder, stands wherever a model's id does."""

import json

import pytest
from click.testing import CliRunner

from catalog.huggingface.configs import LLAMA, QWEN_MOE, saved
from rooflab.cli import main


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def answer(*words):
    result = run(*words, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize(("command", "figure"), [("infer", "step_s"), ("serve", "tpot_s")])
def test_a_config_gives_its_preset_s_figures(tmp_path, command, figure):
    preset = answer(command, "--model", "llama31_8b")[figure]
    for path in (saved(tmp_path, LLAMA), tmp_path):
        assert answer(command, "--model", path)[figure] == preset


def test_a_table_may_name_a_config_beside_it(tmp_path):
    (tmp_path / "mine").mkdir()
    names = ["llama31_8b", "mine", "mine/config.json", saved(tmp_path / "mine", LLAMA)]
    lines = ["model,gpu,engine,tp,isl,osl,concurrency,tpot_ms"]
    lines += [f"{name},H100,sglang,1,1024,128,8,9" for name in names]
    (tmp_path / "runs.csv").write_text("\n".join(lines))
    preset, *rows = answer("check", tmp_path / "runs.csv")["rows"]
    assert [row["modeled"] for row in rows] == [pytest.approx(preset["modeled"])] * 3


def test_an_exported_spec_gives_the_same_figures(tmp_path):
    settings = {"quant_method": "fp8", "ignored_layers": ["model.layers.3.self_attn"]}
    path = saved(tmp_path, {**QWEN_MOE, "quantization_config": settings}, "mine.json")
    specs = tmp_path / "specs"
    specs.mkdir()
    size = answer("model", path, "--out", specs / "my.yaml")
    assert answer("model", "mine", "--specs", specs) == size
    assert answer("infer", "--model", "mine", "--specs", specs) == answer("infer", "--model", path)


def test_the_table_says_what_was_understood(tmp_path):
    table = run("model", saved(tmp_path, {**LLAMA, "num_nextn_predict_layers": 1})).stdout
    assert all(text in table for text in ("8.03B", "rules for Llama", "draft layers"))


def test_a_refusal_exits_2(tmp_path):
    result = run("infer", "--model", saved(tmp_path, {**LLAMA, "model_type": "rwkv7"}))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "rwkv7" in result.stderr
