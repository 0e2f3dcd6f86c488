"""What cannot be counted is refused by name; what does not matter is not."""

import gzip
import json
import random

import pytest

import rooflab
from catalog.huggingface.configs import (
    LLAMA,
    LLAMA_PARAMS,
    QWEN_MOE,
    outcome,
    saved,
    size_of,
    wrapped,
)
from rooflab import RooflabError

TEXT = json.dumps(LLAMA, indent=2)
NAMED = [
    ({**LLAMA, "model_type": "rwkv7"}, "rwkv7"),
    (wrapped("gemma3n", LLAMA), "gemma3n"),
    (wrapped("llava", {**LLAMA, "model_type": "mystery"}), "mystery"),
    (wrapped("llava", LLAMA, num_hidden_layers=2), "num_hidden_layers"),
    ({**LLAMA, "num_local_experts": 8}, "num_local_experts"),
    ({**LLAMA, "kv_lora_rank": 512}, "kv_lora_rank"),
    ({**LLAMA, "cross_attention_layers": [3]}, "cross_attention_layers"),
    ({**LLAMA, "loops": 4}, "loops"),
    ({**LLAMA, "mlp_type": "kan"}, "mlp_type"),
    ({**LLAMA, "sliding_window": 4096}, "sliding_window"),
    ({**LLAMA, "layer_types": ["mamba"] * 32}, "layer_types"),
    ({**LLAMA, "layer_types": ["full_attention"] * 31}, "layer_types"),
    ({**LLAMA, "architectures": ["LlamaForSequenceClassification"]}, "architectures"),
    ({**LLAMA, "is_causal": False}, "is_causal"),
    ({**LLAMA, "num_key_value_heads": 5}, "num_key_value_heads"),
    ({**LLAMA, "num_attention_heads": 0}, "num_"),
    ({**LLAMA, "hidden_size": "4096"}, "hidden_size"),
    ({**LLAMA, "num_hidden_layers": 10**9}, "num_hidden_layers"),
    ({key: value for key, value in LLAMA.items() if key != "vocab_size"}, "vocab_size"),
    ({**QWEN_MOE, "num_experts_per_tok": 129}, "num_experts_per_tok"),
    ({**QWEN_MOE, "num_local_experts": 64}, "num_experts"),
]
HARMLESS = {
    "_name_or_path": "me/my-model",
    "rope_scaling": {"factor": 8.0},
    "top_k": 50,
    "unsloth_fixed": True,
    "eos_token_id": [1, 2],
    "finetuned_by": "me",
    "training_steps": 1000,
    "tags": ["chat"],
    "sliding_window": None,
    "rope_limit": float("inf"),
}
NOT_CONFIGS = [
    (b"", "not valid JSON"),
    (TEXT[:-5].encode(), "not valid JSON"),
    (b"[1, 2]", "not a model"),
    (b'{"name": "a package"}', "not a model"),
    (b'{"a":' * 100_000, "nested"),
    (b"\x89PNG\0\0", "not a text"),
]
ENCODED = [
    TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    TEXT.encode("utf-16"),
    b"\xfe\xff" + TEXT.encode("utf-16-be"),
    json.dumps({**LLAMA, "_comment": "café"}, ensure_ascii=False).encode("cp1252"),
]


@pytest.mark.parametrize(("document", "named"), NAMED, ids=[named for _, named in NAMED])
def test_a_refusal_names_its_cause(tmp_path, document, named):
    with pytest.raises(RooflabError, match=f"config.json: .*{named}"):
        size_of(tmp_path, document)


def test_harmless_keys_change_nothing(tmp_path):
    size = size_of(tmp_path, {**LLAMA, **HARMLESS})
    assert (size.name, size.total_params) == ("my-model", LLAMA_PARAMS)


def test_other_files_are_refused(tmp_path):
    for data, reason in NOT_CONFIGS:
        (tmp_path / "config.json").write_bytes(data)
        with pytest.raises(RooflabError, match=reason):
            rooflab.model(tmp_path)


def test_text_that_is_no_spec_is_refused_as_a_config(tmp_path):
    (tmp_path / "pasted").write_text("https://example.org/my-model/config.json")
    with pytest.raises(RooflabError, match="complete config"):
        rooflab.model(tmp_path / "pasted")


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "config.json").write_text(TEXT + " " * 20_000_000)
    with pytest.raises(RooflabError, match="20 MB"):
        rooflab.model(tmp_path)


def test_a_file_reads_the_same_however_it_was_saved(tmp_path):
    for data in ENCODED:
        (tmp_path / "config.json").write_bytes(data)
        assert rooflab.model(tmp_path).total_params == LLAMA_PARAMS


def test_a_gzipped_config_is_named_as_a_plain_one(tmp_path):
    (path := tmp_path / "mine.json.gz").write_bytes(gzip.compress(TEXT.encode()))
    assert rooflab.model(path).name == "mine"


def test_weights_are_refused_with_what_to_give_instead(tmp_path):
    with (path := tmp_path / "model.safetensors").open("wb") as weights:
        weights.truncate(21 * 10**6)
    with pytest.raises(RooflabError, match=r"limit of 20 MB; give a spec or a config\.json"):
        rooflab.model(path)


def test_a_name_stays_text(tmp_path):
    size = size_of(tmp_path, {**LLAMA, "_name_or_path": "<img src=x>\x1b[31m"})
    assert (size.id, size.name) == ("img-src-x-31m", "<img src=x>[31m")


def test_a_model_s_code_is_never_run(tmp_path):
    (tmp_path / "custom.py").write_text("raise SystemExit")
    saved(tmp_path, {**LLAMA, "auto_map": {"AutoConfig": "custom.Config"}})
    assert rooflab.model(tmp_path).total_params == LLAMA_PARAMS


def test_any_value_for_any_key_is_imported_or_refused():
    rng = random.Random(0)
    values = [None, True, False, 0, 1, -1, 3, 2.5, 1e300, "", "x", [], [1], ["x"], {}, {"a": 1}]
    documents = []
    for base in (LLAMA, QWEN_MOE, wrapped("llava", LLAMA)) * 60:
        key = rng.choice([*base, *HARMLESS, "quantization_config"])
        documents.append({**base, key: rng.choice(values)})
    assert {"spec" in outcome(json.dumps(each)) for each in documents} == {True, False}


@pytest.mark.parametrize("quoted", [{"head_dim": "128"}, {"tie_word_embeddings": "false"}])
def test_a_quoted_number_is_called_text(tmp_path, quoted):
    [(key, value)] = quoted.items()
    with pytest.raises(RooflabError, match=rf"{key} holds text \('{value}'\)"):
        size_of(tmp_path, {**LLAMA, **quoted})


def test_bad_json_gives_its_line():
    text = '{\n "a": [1, -2.5e3],\n "b": {"c": "x\\n", "d": NaN},\n "e": [],\n "f": {}\n}\n'
    assert outcome(text.replace("],", "]", 1))["values"] == {"line": 3}
    assert outcome(text.replace("NaN", "None"))["values"] == {"line": 3}
    assert outcome(text + "}")["values"] == {"line": 7}
