"""Our sizes are those of llama.cpp's own programs, on small models."""

import json
import math
import re

import gguf
import pytest

import rooflab
import tiny_gguf
from rooflab.catalog.gguf.tables import tables

MIXES = [name for name, mix in tables().mixes.items() if not mix.is_mlx]
NEED_IMPORTANCE = ("IQ1", "IQ2", "IQ3_XS", "IQ3_XXS", "Q2_K_S")
MODELS = {
    "dense": lambda: tiny_gguf.llama(depth=16, kv_heads=2),
    "as_deep_as_a_70b": lambda: tiny_gguf.llama(depth=80, heads=8),
    "eight_experts": lambda: tiny_gguf.llama(experts=8),
    "qwen3moe": tiny_gguf.qwen3moe,
    "phi3": tiny_gguf.phi3,
    "gemma3": tiny_gguf.gemma3,
    "gpt_oss": tiny_gguf.gpt_oss,
    "deepseek2": tiny_gguf.deepseek2,
    "qwen35moe": tiny_gguf.qwen35moe,
    "nemotron_h": tiny_gguf.nemotron_h,
    "lfm2": tiny_gguf.lfm2,
    "jamba": tiny_gguf.jamba,
}
SMALLEST = {
    "rows_of_96": lambda: tiny_gguf.llama(hidden=96, heads=3, tied=True),
    "experts": lambda: tiny_gguf.qwen3moe(depth=2, width=32),
    "eight_experts": lambda: tiny_gguf.llama(depth=1, width=32, experts=8),
}
_PLANNED = re.compile(r"\] (\S+) +- \[.*?type = +(\w+), size = [^(\n]*(?:\((\w+)\))?")


def tensor_bytes(path):
    return sum(int(tensor.n_bytes) for tensor in gguf.GGUFReader(path).tensors)


@pytest.mark.parametrize("name", SMALLEST)
def test_the_files_that_llama_quantize_writes(llama_cpp, tmp_path, name):
    source = SMALLEST[name]().write(tmp_path / "tiny.gguf")
    for quant in (each for each in MIXES if not each.startswith(NEED_IMPORTANCE)):
        written = llama_cpp.quantize(source, quant)
        read, ruled = rooflab.model(written), rooflab.model(source, quant=quant)
        assert ruled.weights_bytes == read.weights_bytes == tensor_bytes(written), quant
        assert read.quant == quant
        for ours, theirs in zip(ruled.blocks, read.blocks, strict=True):
            assert (ours["bits"], ours.get("packing")) == (theirs["bits"], theirs.get("packing"))


@pytest.mark.parametrize("name", MODELS)
def test_the_types_that_llama_quantize_plans(llama_cpp, tmp_path, name):
    """A dry run needs no importance matrix. Without one, it plans IQ3_XXS by other rules."""
    model = MODELS[name]()
    source = model.write(tmp_path / "tiny.gguf")
    # Until later in 2026, MXFP4_MOE took latent attention's two 3-D tensors for experts.
    left_out = ("IQ3_XXS", "MXFP4" if name == "deepseek2" else "")
    for quant in (each for each in MIXES if each not in left_out):
        log = llama_cpp.run("quantize", "--dry-run", source, tables().mixes[quant].id).stderr
        planned = 0
        for tensor, before, after in _PLANNED.findall(log):
            planned_type = gguf.GGMLQuantizationType[(after or before).upper()]
            weights, size = gguf.GGML_QUANT_SIZES[planned_type]
            planned += math.prod(model.tensors[tensor]) // weights * size
        assert rooflab.model(source, quant=quant).weights_bytes == planned, quant


@pytest.mark.parametrize("name", [*list(MODELS)[2:], "gemma4"])
def test_llama_bench_runs_the_file_and_gives_it_the_same_size(llama_cpp, tmp_path, name):
    path = MODELS.get(name, tiny_gguf.gemma4)().write(tmp_path / "tiny.gguf")
    options = ("-p", 2, "-n", 0, "-r", 1, "-t", 1, "-o", "jsonl")
    theirs = json.loads(llama_cpp.run("bench", "-m", path, *options).stdout)
    ours = rooflab.model(path)
    assert ours.weights_bytes == theirs["model_size"]
    # Per-layer embeddings have other norms than the block that stands for them.
    tolerance = 0.002 if name == "gemma4" else 0
    assert ours.total_params == pytest.approx(theirs["model_n_params"], rel=tolerance)


def test_a_set_that_llama_gguf_split_writes(llama_cpp, tmp_path):
    source = tiny_gguf.llama(depth=2).write(tmp_path / "whole.gguf")
    (folder := tmp_path / "parts").mkdir()
    options = ("--split-max-tensors", 8, "--no-tensor-first-split")
    llama_cpp.run("gguf-split", *options, source, folder / "tiny")
    parts = list(folder.iterdir())
    assert len(parts) == 4
    assert {rooflab.model(path).weights_bytes for path in [*parts, folder]} == {
        tensor_bytes(source)
    }
