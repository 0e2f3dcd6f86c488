"""The bundled models, against published counts and against the configs that they came from."""

import csv
from collections import Counter

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.catalog.siblings import checkpoints

CATALOG = load_catalog()
MODELS = [*CATALOG.model_entries, *CATALOG.more_model_entries]
CHECKPOINTS = [each for model in MODELS for each in checkpoints(model)]

# The elements of each checkpoint's tensors, as the Hub counts them.
PUBLISHED = {
    "codellama_34b": 33_743_970_304,
    "codellama_7b": 6_738_546_688,
    "deepseek_coder_6_7b": 6_740_512_768,
    "devstral_small": 23_572_403_200,
    "dsv2_lite": 15_706_484_224,
    "falcon3_3b": 3_227_655_168,
    "falcon3_7b": 7_455_550_464,
    "gemma2_27b": 27_227_128_320,
    "gemma2_2b": 2_614_341_888,
    "gemma3_1b": 999_885_952,
    "gemma_7b": 8_537_680_896,
    "glm4_9b": 9_399_951_360,
    "glm4_9b_0414": 9_400_279_040,
    "granite33_8b": 8_170_864_640,
    "granite41_30b": 28_865_728_512,
    "granite41_3b": 3_402_836_480,
    "granite41_8b": 8_791_592_960,
    "granite4_h_tiny": 6_939_037_248,
    "internlm25_7b": 7_737_708_544,
    "jamba_mini": 51_570_323_328,
    "lfm25_1_2b": 1_170_340_608,
    "lfm25_8b": 8_467_856_128,
    "lfm2_8b": 8_339_929_856,
    "llama2_13b": 13_015_864_320,
    "llama32_1b": 1_235_814_400,
    "llama32_3b": 3_212_749_824,
    "mistral_7b": 7_248_023_552,
    "mistral_7b_v01": 7_241_732_096,
    "mistral_7b_v02": 7_241_732_096,
    "mistral_large2": 122_610_069_504,
    "mixtral_8x22b": 140_630_071_296,
    "nemotron3_nano": 31_577_937_344,
    "nemotron3_nano_4b": 3_973_556_832,
    "nemotron_super_49b": 49_867_145_216,
    "phi35_mini": 3_821_079_552,
    "phi4_mini": 3_836_021_760,
    "qwen25_0_5b": 494_032_768,
    "qwen25_14b": 14_770_033_664,
    "qwen25_1_5b": 1_543_714_304,
    "qwen25_32b": 32_763_876_352,
    "qwen25_3b": 3_085_938_688,
    "qwen25_72b": 72_706_203_648,
    "qwen25_7b": 7_615_616_512,
    "qwen3_235b": 235_093_634_560,
    "qwen3_30b": 30_532_122_624,
    "qwen3_32b": 32_762_123_264,
    "qwen3_4b": 4_022_468_096,
    "qwen3_8b": 8_190_735_360,
    "qwen3_coder_480b": 480_154_875_392,
    "qwen3_coder_next": 79_674_391_296,
    "r1_distill_qwen_1_5b": 1_777_088_000,
    "smollm2_135m": 134_515_008,
    "smollm2_1_7b": 1_711_376_384,
    "smollm3_3b": 3_075_098_624,
    "starcoder2_3b": 3_030_371_328,
    "starcoder2_7b": 7_173_923_840,
    "tinyllama": 1_100_048_384,
    "yi_34b": 34_388_917_248,
    "yi_6b": 6_061_035_520,
    "yi_9b": 8_829_407_232,
}


@pytest.mark.parametrize(("name", "count"), PUBLISHED.items())
def test_a_model_has_its_published_count(name, count):
    assert rooflab.model(name).total_params == count


@pytest.mark.parametrize(("size", "gib"), [("3B", 4.35), ("8B", 9.70), ("14B", 14.65)])
def test_ministral_has_the_size_of_its_fp8_files(size, gib):
    name = f"Ministral-3-{size}-Instruct-2512"
    stored = rooflab.model(name).weights_bytes + 2 * CATALOG.model(name).vision.params
    assert stored / 2**30 == pytest.approx(gib, rel=0.005)


def test_over_a_hundred_models_differ_in_their_counts_and_each_has_a_source():
    assert len({rooflab.model(model.id).total_params for model in MODELS}) > 100
    assert [model.id for model in MODELS if not model.fields.get("sources")] == []


def test_no_name_is_given_twice():
    names = Counter([*(m.id.lower() for m in MODELS), *(c.hf_id.lower() for c in CHECKPOINTS)])
    assert [name for name, count in names.items() if count > 1] == []


def test_the_id_in_a_siblings_answer_selects_the_same_model_again():
    for model in MODELS:
        for row in model.fields.get("siblings", ()):
            for hf_id in row["hf_ids"]:
                entry = CATALOG.model_entry(hf_id)
                again = CATALOG.model_entry(entry.id)
                assert (again.variables, again.items) == (entry.variables, entry.items), hf_id
            assert entry.spec.variables() == entry.variables, hf_id
            assert entry.spec.items == entry.items, hf_id


def test_no_quantised_checkpoint_is_priced_in_bf16():
    marks = ("gguf", "bit", "awq", "gptq", "fp8", "fp4", "w4a16")
    named = [each for each in CHECKPOINTS if any(mark in each.name.lower() for mark in marks)]
    assert len(named) > 200
    for each in named:
        given = {**each.model.fields, **each.changes}
        assert given.get("quant") or given.get("expert_weights", given["weights"]) != "bf16", each


def test_a_name_gives_what_its_config_does(shared):
    known = {each.hf_id for each in CHECKPOINTS}
    paths = (shared / "reference" / "models" / "more").glob("*.json")
    pairs = [(name, path) for path in paths if (name := path.stem.replace("--", "/")) in known]
    assert len(pairs) > 45
    # These copies leave out that the checkpoints are in FP8.
    without_format = ("mistralai/Ministral-3", "nvidia/NVIDIA-Nemotron-3-Super")
    for name, path in pairs:
        fields = ["total_params", "active_params"]
        if not name.startswith(without_format):
            fields += ["weights_bytes", "kv_bytes_per_token"]
        ours, theirs = rooflab.model(name).to_dict(), rooflab.model(path).to_dict()
        assert [ours[field] for field in fields] == [theirs[field] for field in fields], name
        assert CATALOG.model(name).max_context == CATALOG.model(path).max_context, name


def test_each_measured_checkpoint_has_the_count_of_the_model_that_stands_for_it(shared):
    with (shared / "measurements" / "local.csv").open(encoding="utf-8") as table:
        pairs = {(row["model"], row["checkpoint"]) for row in csv.DictReader(table)}
    for model, checkpoint in pairs:
        assert rooflab.model(checkpoint).total_params == rooflab.model(model).total_params, model
