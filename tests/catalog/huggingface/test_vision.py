"""Vision towers, against hand counts and start-up logs."""

import pytest

from catalog.huggingface.configs import LLAMA, config, saved, size_of
from rooflab import RooflabError
from rooflab.catalog import load_catalog
from rooflab.catalog.huggingface.rules import rule_sets

MISTRAL = config("mistral", 5120, 40, 32, 8, 32768, 131072, head_dim=128)
TOY_TOWER = {
    "hidden_size": 8,
    "intermediate_size": 20,
    "num_hidden_layers": 2,
    "image_size": 6,
    "patch_size": 2,
}


def multimodal(model_type, inner, tower=TOY_TOWER):
    return {"model_type": model_type, "text_config": inner, "vision_config": tower}


def tower_of(folder, document):
    variables = load_catalog().model(saved(folder, document)).variables()
    return [variables[f"vision_{name}"] for name in ("params", "layers", "hidden")]


def test_a_text_model_has_no_tower(tmp_path):
    assert tower_of(tmp_path, LLAMA) == [0, 0, 0]


def test_a_toy_tower_matches_a_hand_count(tmp_path):
    # Two layers of 256 + 320, patches 96, nine positions 72, a projector of 32,768 + 4096^2.
    assert tower_of(tmp_path, multimodal("llava", LLAMA)) == [1152 + 168 + 16_809_984, 2, 8]


def test_a_tower_leaves_the_text_models_figures_alone(tmp_path):
    alone, wrapped = (size_of(tmp_path, each) for each in (LLAMA, multimodal("llava", LLAMA)))
    assert (wrapped.total_params, wrapped.weights_bytes) == (
        alone.total_params,
        alone.weights_bytes,
    )


def test_mistral_small_weighs_what_vllm_logged(tmp_path):
    tower = {"hidden_size": 1024, "intermediate_size": 4096, "num_hidden_layers": 24}
    document = multimodal("mistral3", MISTRAL, tower)
    params = size_of(tmp_path, document).total_params + tower_of(tmp_path, document)[0]
    assert 2 * params / 2**30 == pytest.approx(44.76, abs=0.05)


def test_a_tower_of_no_layers_is_refused_by_its_key(tmp_path):
    with pytest.raises(RooflabError, match=r"vision_config\.num_hidden_layers"):
        tower_of(tmp_path, multimodal("llava", LLAMA, {"num_hidden_layers": 0}))


def test_every_wrapper_has_a_tower(tmp_path):
    sets = rule_sets().values()
    wrappers = {name for rule_set in sets for name in rule_set.get("wrappers", ())} - {
        "qwen2_audio"
    }
    assert wrappers <= {name for rule_set in sets for name in rule_set.get("towers", ())}
    inner = {**LLAMA, "model_type": "mistral"}
    documents = [multimodal(name, inner, {}) for name in sorted(wrappers)]
    assert all(1e8 < tower_of(tmp_path, each)[0] < 2e9 for each in documents)


def test_bundled_towers_are_those_of_their_configs(shared):
    catalog = load_catalog()
    for path in (shared / "reference" / "models").glob("*.json"):
        hub_id = path.stem.removesuffix(".transformers-defaults").replace("--", "/")
        assert catalog.model(hub_id).vision == catalog.model(path).vision, hub_id
