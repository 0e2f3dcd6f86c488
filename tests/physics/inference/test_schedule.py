"""Chunked prefill against the same step summed over every chunk."""

import numpy as np
import pytest

import rooflab
from physics.toy import kernel
from rooflab.catalog import load_catalog
from rooflab.estimate.setup import Setup
from rooflab.formula import evaluate
from rooflab.physics.inference import step
from rooflab.physics.system.levels import BASES


@pytest.mark.parametrize("basis", ["ideal", "operator"])
@pytest.mark.parametrize("model", ["llama31_8b", "qwen35", "kimik3", "glm53f", "muse", "dsv41f"])
def test_two_positions_stand_for_all_chunks(model, basis):
    chunk, lengths = 4096, [100, 4096, 4097, 12_288, 30_000, 500_000]
    pieces = [(n, past, min(chunk, n - past)) for n in lengths for past in range(0, n, chunk)]
    length, past, new = np.array(pieces).T
    bindings = Setup.of(load_catalog(), model, "H200", layout="tp8").bind()
    each = bindings.but(
        level=int(BASES[basis]),
        context=length,
        prefill_seqs=1,
        prefill_new=new,
        prefill_past=past,
        prompts_ending=past + new == length,
        decode_seqs=0,
        decode_context=1,
        drafts=0,
        busy_ranks=1,
        micro_batches=1,
    )
    seconds = evaluate({"s": step.STEP_S}, each)["s"]

    result = rooflab.infer(
        model, layout="tp8", phase="prefill", batch=1, context=lengths, chunk=chunk, basis=basis
    )
    assert list(result.steps) == [1, 1, 2, 3, 8, 123]
    assert result.step_s == pytest.approx([seconds[length == n].sum() for n in lengths], rel=0.016)


@pytest.mark.parametrize(
    ("prompts", "length", "steps"),
    [(1, 1, 1), (10, 300, 3), (1, 2500, 3), (3, 2500, 8), (7, 9001, 64)],
)
def test_prompts_share_chunks_and_lose_no_token_or_pair(prompts, length, steps):
    result = rooflab.infer("llama31_8b", phase="prefill", batch=prompts, context=length, chunk=1000)
    assert result.steps == steps
    tokens, pairs = prompts * length, prompts * length * (length + 1) / 2
    assert kernel(result, "mlp", "down").flops == pytest.approx(tokens * 32 * 2 * 14336 * 4096)
    assert kernel(result, "gqa", "prefill_attention").flops == pytest.approx(pairs * 32 * 4 * 4096)
