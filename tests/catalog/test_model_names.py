"""Models by their names, their siblings, and what a wrong name is told."""

import pytest
import yaml
from click.testing import CliRunner

import rooflab
from rooflab import RooflabError
from rooflab.catalog import load_catalog
from rooflab.cli import main

QWEN3_8B_MATRICES = 36 * 4096 * (2 * 4096 + 2 * 1024 + 3 * 12288)
QWEN3_8B_TABLES = 2 * 151936 * 4096
QWEN3_8B_NORMS = 73 * 4096 + 72 * 128


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("QWEN3_8B", "qwen3_8b"),
        (" qwen/qwen3-8b ", "qwen3_8b"),
        ("Qwen3-8B", "qwen3_8b"),
        ("deepseek-r1", "dsv3"),
        ("gemma-3-12b", "gemma3_12b"),
        ("llama-3.3-70b-instruct", "Llama-3.3-70B-Instruct"),
    ],
)
def test_a_name_needs_neither_its_case_nor_its_owner(name, found):
    assert load_catalog().model_entry(name).id == found


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("llama-3.1-8b-instrct", "meta-llama/Llama-3.1-8B-Instruct"),
        ("qwen3 8b", "Qwen/Qwen3-8B"),
        ("qwen3:8b", "Qwen/Qwen3-8B"),
        ("qwen3_8", "qwen3_8b"),
        ("gptoss 20b", "openai/gpt-oss-20b"),
        ("gemma3-27b-it", "google/gemma-3-27b-it"),
        ("phi 4 mini", "phi4_mini"),
    ],
)
def test_a_near_miss_gets_the_nearest_name_first(name, first):
    with pytest.raises(RooflabError, match=f"did you mean {first}[,?]"):
        rooflab.model(name)


@pytest.mark.parametrize("name", ["zzzz", "", "(((", "x" * 10_000])
def test_a_name_like_no_other_is_pointed_to_the_list(name):
    with pytest.raises(RooflabError, match="rooflab list"):
        rooflab.model(name)


@pytest.mark.parametrize(
    ("name", "matrices", "tables"),
    [
        ("Qwen/Qwen3-8B-Base", 2, 2),
        ("Qwen/Qwen3-8B-FP8", 1 + 4 / 128**2, 2),
        ("Qwen/Qwen3-8B-AWQ", 0.5 + 2 / 128, 2),
        ("mlx-community/Qwen3-8B-4bit", 4.5 / 8, 4.5 / 8),
    ],
)
def test_a_sibling_is_stored_in_its_own_format(name, matrices, tables):
    stored = matrices * QWEN3_8B_MATRICES + tables * QWEN3_8B_TABLES + 2 * QWEN3_8B_NORMS
    assert rooflab.model(name).weights_bytes == stored


def test_a_gguf_repository_says_which_file_is_meant():
    size = rooflab.model("unsloth/Qwen3-8B-GGUF")
    assert size.quant == "Q4_K_M"
    assert size.weights_bytes == rooflab.model("qwen3_8b", quant="Q4_K_M").weights_bytes
    assert "inferred from the repository's name" in size.unconfirmed[0]


def test_a_sibling_has_its_own_context_and_launch_command():
    name = "Qwen/Qwen3-4B-Instruct-2507"
    assert [rooflab.infer(each).model_max_context for each in ("qwen3_4b", name)] == [40960, 262144]
    assert f" {name} " in rooflab.plan(name, "H100", gpus=1).launch.command


def folder_with(tmp_path, *siblings, **more):
    spec = {**load_catalog().model_entry("phi4").fields, "id": "mine", "hf_ids": [], **more}
    text = yaml.safe_dump({**spec, "siblings": list(siblings)})
    (tmp_path / "mine.yaml").write_text(text, "utf-8")
    return tmp_path


def test_a_name_that_two_owners_give_different_checkpoints_needs_its_owner(tmp_path):
    catalog = load_catalog(folder_with(tmp_path, {"hf_ids": ["me/Qwen3-8B"], "max_context": 99}))
    assert catalog.model("me/qwen3-8b").max_context == 99
    with pytest.raises(RooflabError, match="me/Qwen3-8B, Qwen/Qwen3-8B"):
        catalog.model("qwen3-8b")


def test_a_users_spec_replaces_a_bundled_one_in_the_list(tmp_path):
    found = rooflab.list(specs=folder_with(tmp_path, id="qwen3_8b"))["models"]
    assert [each["hidden"] for each in found if each["id"] == "qwen3_8b"] == [5120]


@pytest.mark.parametrize(
    ("sibling", "why"),
    [
        ({"hf_ids": ["no owner"]}, "owner/name"),
        ({"hf_ids": []}, "hf_ids"),
        ({"weights": "fp8block"}, "did you mean fp8_block"),
        ({"quant": "Q4_KM"}, "did you mean Q4_K_M"),
        ({"quant": "Q4_K_M", "weights": "int4"}, "quant decides"),
        ({"max_context": 0}, "max_context is 0"),
        ({"vocab": 7}, "unknown field vocab"),
    ],
)
def test_a_bad_sibling_is_refused(tmp_path, sibling, why):
    with pytest.raises(RooflabError, match=why):
        load_catalog(folder_with(tmp_path, {"hf_ids": ["me/mine"], **sibling}))


def test_the_list_has_every_model_and_can_be_searched():
    catalog = load_catalog()
    every = [entry.id for entry in (*catalog.model_entries, *catalog.more_model_entries)]
    assert [each["id"] for each in rooflab.list()["models"]] == every
    assert [each["id"] for each in rooflab.list("QWEN3 8b")["models"]] == [
        "qwen3_8b",
        "qwen3_vl_8b",
    ]
    assert [each["id"] for each in rooflab.list("qwq")["models"]] == ["qwen25_32b"]
    printed = CliRunner().invoke(main, ["list", "qwen3-8b", "awq"]).stdout.splitlines()
    assert printed[2].split() == ["qwen3_8b", "Qwen/Qwen3-8B-AWQ", "int4_group128", "40,960"]
    assert "No bundled model" in CliRunner().invoke(main, ["list", "zzzz"]).stdout
