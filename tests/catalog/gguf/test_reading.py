"""A GGUF file gives its model with its exact bytes, or a clear refusal."""

import json
import random
import shutil
import struct
import time

import pytest

import rooflab
import tiny_gguf
from rooflab.catalog.gguf import header
from rooflab.catalog.gguf.model import read_gguf
from rooflab.errors import RooflabError

TOY = "toy-moe-Q4_K_M"


@pytest.fixture
def samples(shared):
    return shared / "samples/llama-cpp"


@pytest.fixture
def write(tmp_path):
    return lambda model, name="tiny.gguf": model.write(tmp_path / name, weights=False)


def blocks_of(path):
    return [
        {key: value for key, value in block.items() if key not in ("bits", "packing")}
        for block in rooflab.model(path).blocks
    ]


def refusal_of(path):
    with pytest.raises(RooflabError) as caught:
        rooflab.model(path)
    assert str(caught.value).startswith(str(path))
    return str(caught.value)


def test_the_samples_have_their_exact_sizes(samples):
    headers = json.loads((samples / "expected.json").read_text())["headers"]
    for name in headers:
        expected = headers[f"{TOY}.header.gguf" if "-of-" in name else name]
        found = rooflab.model(samples / name, context=2048)
        assert found.total_params == expected["parameters"]
        assert found.active_params == expected.get("active_parameters", expected["parameters"])
        assert found.weights_bytes == expected["tensor_bytes"]
        assert found.quant in name
        assert found.kv_bytes_per_sequence == (8_388_608 if TOY in name else 47_185_920)


def test_a_file_has_the_blocks_and_bits_of_the_named_model(samples):
    read = rooflab.model(samples / "smollm2-135m-Q4_K_M.header.gguf")
    assert read.blocks == rooflab.model("smollm2_135m", quant="Q4_K_M").blocks
    assert round(read.bits_per_weight, 4) == 6.1655


def test_other_commands_take_it_as_a_model_or_say_what_it_is(samples):
    path = samples / f"{TOY}.header.gguf"
    assert rooflab.infer(model=path, layout="tp1").memory.weights_bytes == pytest.approx(16_670_720)
    for command in (rooflab.check, rooflab.trace):
        with pytest.raises(RooflabError, match="this is a GGUF file"):
            command(path)


def test_windows_follow_the_architecture_or_the_files_own_pattern(write):
    def windows(model):
        found = (block for block in blocks_of(write(model)) if block["kind"] == "gqa")
        return {block["layers"]: block.get("window") for block in found}

    assert windows(tiny_gguf.gemma3(depth=7)) == {"0-4, 6": 512, "5": None}
    assert windows(tiny_gguf.gpt_oss()) == {"0": 128, "1": None}
    assert windows(tiny_gguf.phi3()) == {"all": None}
    model = tiny_gguf.gemma3(depth=3)
    model.metadata["attention.sliding_window_pattern"] = [False, True, True]
    assert windows(model) == {"0": None, "1-2": 512}


def test_the_blocks_of_hybrid_and_latent_models(write):
    assert blocks_of(write(tiny_gguf.qwen35moe(depth=4)))[1:-1] == [
        {"kind": "gqa", "layers": "3", "heads": 4, "kv_heads": 1, "head_dim": 64}
        | {"output_gate": True, "qk_norm": True},
        {"kind": "gdn", "layers": "0-2", "key_heads": 2, "heads": 4, "key_dim": 64, "v_dim": 64},
        {"kind": "moe", "layers": "all", "experts": 3, "top_k": 2, "width": 256}
        | {"shared_width": 256, "shared_gate": True},
    ]
    assert blocks_of(write(tiny_gguf.deepseek2()))[1] == (
        {"kind": "mla", "layers": "all", "heads": 4, "q_rank": 256, "kv_rank": 256}
        | {"nope_dim": 64, "rope_dim": 32, "v_dim": 64}
    )
    assert blocks_of(write(tiny_gguf.nemotron_h("MF")))[1:-1] == [
        {"kind": "mamba2", "layers": "0", "heads": 4, "head_dim": 64, "state_dim": 32, "groups": 2},
        {"kind": "mlp", "layers": "1", "width": 256, "gated": False},
    ]


def test_layers_that_borrow_a_cache_add_none(write):
    model = tiny_gguf.gemma4()
    before = rooflab.model(write(model), context=1000)
    assert before.kv_bytes_per_sequence == 2 * 2 * (512 * 64 + 1000 * 128)
    model.add(2, attn_k=(256, 64))
    after = rooflab.model(write(model))
    assert after.weights_bytes - before.weights_bytes == 2 * 256 * 64
    assert after.total_params == before.total_params


def test_a_gate_for_each_head_counts_only_in_the_bytes(write):
    model = tiny_gguf.llama(depth=1)
    before = rooflab.model(write(model))
    model.add(0, attn_gate=(256, 4))
    after = rooflab.model(write(model))
    assert after.weights_bytes - before.weights_bytes == 2 * 256 * 4
    assert (after.total_params, len(after.notes)) == (before.total_params, 2)


def test_a_draft_layer_is_left_out_with_a_note(write):
    model = tiny_gguf.llama(depth=3)
    model.metadata["nextn_predict_layers"] = 1
    found = rooflab.model(write(model))
    assert found.weights_bytes == rooflab.model(write(tiny_gguf.llama(depth=2))).weights_bytes
    assert "draft layers are left out" in found.notes[-1]


def test_a_folder_or_a_file_without_a_suffix_is_read(write, tmp_path):
    model = tiny_gguf.llama(depth=1)
    model.metadata["general.name"] = "Tiny Llama"
    assert rooflab.model(write(model, "sha256-0123")).name == "Tiny Llama"
    write(model, "a.gguf"), write(model, "mmproj-a.gguf")
    assert rooflab.model(tmp_path).name == "a"
    write(model, "b.gguf")
    assert "give one of them: a.gguf, b.gguf" in refusal_of(tmp_path)
    assert "cannot read it" in refusal_of(tmp_path / "absent.gguf")


def test_the_weights_are_not_read(tmp_path, monkeypatch):
    path = tiny_gguf.llama().write(tmp_path / "tiny.gguf")
    cursors, make = [], header._Cursor
    monkeypatch.setattr(header, "_Cursor", lambda file: cursors.append(make(file)) or cursors[-1])
    read_gguf(path)
    assert len(cursors[0].data) < 20_000 < path.stat().st_size / 100


def test_a_split_set_names_the_part_that_is_missing_or_wrong(samples, tmp_path):
    first, second = (tmp_path / f"{TOY}-0000{part}-of-00002.header.gguf" for part in (1, 2))
    shutil.copyfile(samples / second.name, second)
    assert f"the part {first.name} is missing" in refusal_of(second)
    shutil.copyfile(second, first)
    assert f"{first.name} is not the part" in refusal_of(second)
    assert "-00001-of-00002.gguf" in refusal_of(second.rename(tmp_path / "renamed.gguf"))


def test_a_cut_header_says_how_to_get_more(samples, tmp_path):
    (path := tmp_path / "cut.gguf").write_bytes(
        (samples / "smollm2-135m-Q8_0.header.gguf").read_bytes()[: 10**6]
    )
    assert "ends after 1,000,000 bytes" in refusal_of(path)
    assert "curl -L -r" in refusal_of(path)


@pytest.mark.parametrize(
    ("architecture", "metadata", "words"),
    [
        ("clip", {}, "projector"),
        ("llama", {"general.type": "adapter"}, "LoRA"),
        ("bert", {}, "encoder"),
        ("llama", {"attention.causal": False}, "encoder"),
        ("rwkv7", {}, "no rules for the GGUF architecture 'rwkv7'"),
        ("llama", {"block_count": 4_000_000_000}, "depth cannot be"),
        ("llama", {"block_count": 3}, "lacks the tensor blk.2"),
        ("llama", {"block_count": 1}, "no block accounts for the tensor blk.1"),
        ("llama", {"block_count": "two"}, "block_count cannot be two"),
        ("llama", {"attention.head_count": 0}, "head_count cannot be 0"),
        ("llama", {"attention.head_count_kv": 2}, "attn_q, attn_k, attn_v"),
        ("llama", {"embedding_length": 512}, "token_embd.weight has the shape [256, 128]"),
    ],
)
def test_what_cannot_be_modeled_is_refused(write, architecture, metadata, words):
    model = tiny_gguf.llama(depth=2)
    model.architecture, model.metadata = architecture, model.metadata | metadata
    assert words in refusal_of(write(model))


def test_a_tensor_that_is_unknown_or_lacking_is_refused(write):
    model = tiny_gguf.llama(depth=2)
    model.add(1, ffn_side=(256, 8))
    assert "blk.1.ffn_side.weight" in refusal_of(write(model))
    del model.tensors["blk.0.attn_v.weight"]
    assert "in layer 0, a tensor is missing" in refusal_of(write(model))


def start(tensors=0, keys=1, version=3):
    return b"GGUF" + struct.pack("<IQQ", version, tensors, keys)


KEY = struct.pack("<Q", 1) + b"k"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"version https://git-lfs.github.com/spec/v1", "not a GGUF file"),
        (start(version=1), "version 1"),
        (start(version=3 << 24), "big-endian"),
        (start(tensors=2**63), "tensors, and the limit"),
        (start(keys=2**40), "metadata keys"),
        (start() + struct.pack("<Q", 2**62), "longer than the limit"),
        (start() + KEY + struct.pack("<IIQ", 9, 8, 2**60), "items in arrays"),
        (start() + KEY + struct.pack("<IIQQ", 9, 8, 2, 2**63), "longer than the limit"),
        (start() + KEY + struct.pack("<IIQ", 9, 9, 1), "no valid type"),
        (start(1, 0) + KEY + struct.pack("<I", 2**31), "dimensions"),
        (start(1, 0) + KEY + struct.pack("<IQQIQ", 2, 2**40, 2**40, 0, 0), "cannot have the shape"),
        (start(1, 0) + KEY + struct.pack("<IQIQ", 1, 32, 99, 0), "unknown type 99"),
        (start(1, 0) + KEY + struct.pack("<IQIQ", 1, 32, 0, 64), "does not start"),
    ],
)
def test_absurd_counts_are_refused_at_once(tmp_path, content, words):
    with (path := tmp_path / "bad.gguf").open("wb") as file:
        file.write(content)
        file.truncate(10**8)
    rooflab.model("llama31_8b")
    began = time.process_time()
    assert words in refusal_of(path)
    assert time.process_time() - began < 1


@pytest.mark.parametrize("make", [tiny_gguf.gemma4, tiny_gguf.deepseek2, tiny_gguf.nemotron_h])
def test_a_damaged_header_is_refused_or_keeps_its_size(write, make):
    path, rng = write(make()), random.Random(0)
    whole, expected, refused = path.read_bytes(), rooflab.model(path).weights_bytes, 0
    for _ in range(150):
        data = bytearray(whole)
        at = rng.randrange(rng.choice([1200, len(data) - 64]))
        if rng.random() < 0.1:
            del data[at:]
        else:
            damage = rng.choice([rng.randbytes(1), bytes([data[at] ^ 1]), b"\0" * 4, b"\xff" * 8])
            data[at : at + len(damage)] = damage
        path.write_bytes(data)
        try:
            assert rooflab.model(path).weights_bytes == expected
        except RooflabError:
            refused += 1
    assert 90 < refused < 150
