"""A named model under a mix has the bytes that llama.cpp's tools report."""

import csv
import json
import subprocess
import sys

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.catalog.gguf.layout import LAYOUTS, tensors_of
from rooflab.catalog.gguf.tables import tables
from rooflab.catalog.quantised import QUANTS, quantised
from rooflab.errors import RooflabError
from rooflab.estimate.models import bind_model
from rooflab.formula import Bindings, Item, over, values
from rooflab.physics.blocks import KINDS
from rooflab.physics.system.formats import PACKINGS

MIB, GIB = 2**20, 2**30


def size(model, quant, **options):
    return rooflab.model(model, quant=quant, **options).weights_bytes


def fields(model, quant, kind):
    entry = quantised(load_catalog().model_entry(model), quant)
    return next(item.fields for item in entry.items if item.kind == kind)


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def test_llama_3_has_the_buffers_that_llama_cpp_logs():
    embedding = 128256 * 4096 * fields("llama31_8b", "Q4_K_M", "embedding")["embed_bits"] / 8
    assert round(embedding / MIB, 2) == 281.81
    assert round((size("llama31_8b", "Q4_K_M") - embedding) / MIB, 2) == 4403.49


def test_every_mix_has_the_bits_in_llama_cpps_own_table(shared):
    mixes = [x for x in rows_of(shared / "reference/gguf_types.csv") if x["kind"] == "file_mix"]
    assert len(mixes) == 24
    for row in mixes:
        found = rooflab.model("llama31_8b", quant=row["name"])
        assert f"{found.weights_bytes / GIB:.2f}" == row["llama31_8b_gib"]
        assert f"{found.bits_per_weight:.4f}" == row["bits_per_weight"]
        assert tables().mixes[row["name"]].id == int(row["id"])


def test_the_types_are_those_of_the_gguf_package():
    import gguf

    for each, block in gguf.GGML_QUANT_SIZES.items():
        if each.name not in ("Q8_1", "Q8_K"):  # These hold activations, and no file has them.
            ours = tables().types[each.name]
            assert (ours.id, ours.weights, ours.bytes) == (each.value, *block)


def test_rows_that_fit_no_k_block_fall_back(shared):
    headers = json.loads((shared / "samples/llama-cpp/expected.json").read_text())["headers"]
    for quant in ("Q4_K_M", "Q8_0"):
        expected = headers[f"smollm2-135m-{quant}.header.gguf"]["tensor_bytes"]
        assert size("smollm2_135m", quant) == expected
    assert PACKINGS[int(fields("smollm2_135m", "Q4_K_M", "gqa")["qkv_proj_packing"])] == "plain"


def test_published_files_have_these_sizes(shared):
    """These are the files that llama-quantize made with no options, as llama-bench sized them."""
    rows = rows_of(shared / "measurements/local.csv")
    files = {
        (row["model"], row["quant"], row["file_gib"])
        for row in rows
        if row["set"] in ("dai", "scoreboard", "guide", "geerling", "lhl", "kyuz0")
        and not row["quant"].startswith("UD-")
    }
    assert len(files) > 15
    for model, quant, gib in files:
        assert size(model, quant) / GIB == pytest.approx(float(gib), abs=0.005), (model, quant)


def test_a_tied_head_has_the_embeddings_bits_and_no_bytes_of_its_own():
    embedding, head = (fields("gemma3_4b", "Q4_K_M", kind) for kind in ("embedding", "head"))
    assert head["lm_head_bits"] == embedding["embed_bits"] == 6.5625
    assert head["lm_head_packing"] == embedding["embed_packing"]
    entry = quantised(load_catalog().model_entry("gemma3_4b"), "Q4_K_M")
    assert entry.variables["vision_params"] == 0
    assert entry.spec.vision is None


def test_experts_that_ship_in_mxfp4_stay_so_unless_they_are_quantised_again():
    for quant in ("F16", "BF16", "MXFP4", "mlx-8bit"):
        assert fields("gptoss_120b", quant, "moe")["experts_bits"] == 4.25
    assert fields("gptoss_120b", "Q8_0", "moe")["experts_bits"] == 8.5


@pytest.mark.parametrize(
    ("quant", "bits"), [("mlx-4bit", 4.5), ("MLX-4bit-g32", 5), ("mlx-8bit-g128", 8.25)]
)
def test_mlx_adds_a_scale_and_an_offset_to_each_group(quant, bits):
    vectors = 65 * 4096
    assert size("llama31_8b", quant) == (8_030_261_248 - vectors) * bits / 8 + 2 * vectors


def test_every_kind_has_tensors_that_add_up_to_its_matrices():
    assert LAYOUTS.keys() == KINDS.keys()
    catalog = load_catalog()
    for entry in [*catalog.model_entries, *catalog.more_model_entries]:
        sizes = {name: entry.fields[name] for name in ("hidden", "vocab", "depth")}
        whole = bind_model(catalog, entry.id).variables
        for item in entry.items:
            block = KINDS[item.kind]
            tensors = tensors_of(item.kind, item.fields, fused_qkv=False, **sizes)
            # With a byte for each weight of a matrix, and two for the others, the sums give both.
            marked = {**item.fields, **{f"{name}_bits": 8 for name in block.matrices}}
            bindings = Bindings(whole, [Item(item.kind, (0,), marked)], catalog.tables)
            sums = {"params": block.params, "bytes": block.weight_bytes}
            found = values({name: over(item.kind, x) for name, x in sums.items()}, bindings)
            matrices = 2 * found["params"] - found["bytes"]
            assert sum(each.weights for each in tensors) == pytest.approx(matrices, abs=0.01)


def test_a_quantised_model_is_saved_and_read_back(tmp_path):
    saved = tmp_path / "saved.yaml"
    before = rooflab.model("qwen35", quant="iq3_xs", out=saved)
    after = rooflab.model(saved)
    assert (after.quant, after.weights_bytes) == ("IQ3_XS", before.weights_bytes)
    assert size(saved, "Q8_0") == size("qwen35", "Q8_0")


def test_a_format_that_is_asked_for_replaces_the_bits(tmp_path):
    saved = tmp_path / "saved.yaml"
    rooflab.model("qwen35", quant="Q4_K_M", out=saved)
    found = rooflab.model(saved, weights="fp8")
    assert (found.quant, found.weights_bytes) == (None, size("qwen35", None, weights="fp8"))
    more_bits = 16 - fields("qwen35", "Q4_K_M", "moe")["experts_bits"]
    added = size(saved, None, expert_weights="bf16") - size(saved, None)
    assert added == pytest.approx(40 * 256 * 3 * 2048 * 512 * more_bits / 8)
    with pytest.raises(RooflabError, match="leave out weights"):
        size("qwen35", "Q4_K_M", weights="fp8")


def test_an_unknown_name_gets_the_nearest():
    assert {"F32", "Q5_1", "MXFP4", "mlx-bf16", "mlx-2bit-g128"} <= set(QUANTS)
    assert rooflab.model("qwen35", quant="mxfp4_moe").quant == "MXFP4"
    with pytest.raises(RooflabError, match="quant is 'q4km': did you mean Q4_K_M"):
        size("llama31_8b", "q4km")


def test_it_needs_no_slow_library():
    size("llama31_8b", "Q4_K_M")  # fills the cache
    code = (
        "import sys, rooflab; rooflab.model('llama31_8b', quant='Q4_K_M');"
        "print(sorted({'pydantic', 'numpy', 'yaml', 'rooflab.physics.blocks'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "[]\n"
