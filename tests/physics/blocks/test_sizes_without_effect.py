"""A knob that is said to do nothing leaves the kernels as they are."""

import pytest

from physics.toy import DECODE, GQA, MLP, Toy
from rooflab.formula import evaluate
from rooflab.physics.blocks import KINDS
from rooflab.physics.inference.no_effect import of_sizes

MLA = {"kind": "mla", "heads": 2, "kv_rank": 4, "nope_dim": 2, "v_dim": 2}
MOE = {"kind": "moe", "experts": 4, "top_k": 2, "width": 4}
INDEXER = {"kind": "indexer", "heads": 2, "head_dim": 2, "q_rank": 2, "top_k": 2, "pool": 2}
SHARED = {"kind": "shared_kv", "heads": 2, "head_dim": 2, "q_rank": 2, "window": 2}
SHARED |= {"out_groups": 1, "out_rank": 2}


def is_idle(toy, size):
    return bool(evaluate({"": (of_sizes(KINDS[toy.kind])[size].when, toy.item)}, toy.bindings)[""])


@pytest.mark.parametrize(
    ("block", "size", "values", "options", "idle"),
    [
        (GQA, "kv_heads", (2, 1), {"layout": "tp2"}, True),
        (GQA, "kv_heads", (4, 2), {"layout": "tp2"}, False),
        (GQA, "window", (10, 99), {}, True),
        (GQA, "window", (9, 99), {}, False),
        ({**GQA, "window": 4}, "top_k", (4, 8), {}, True),
        (GQA, "qk_norm", (False, True), {}, True),
        (GQA, "qk_norm", (False, True), {"basis": "operator"}, False),
        (GQA, "sinks", (False, True), {"basis": "operator"}, True),
        (MLA, "top_k", (10, 99), {}, True),
        (MLA, "top_k", (9, 99), {}, False),
        (MLA, "dcp_whole_queries", (False, True), {}, True),
        (INDEXER, "scan_limit", (5, 99), {}, True),
        (INDEXER, "scan_limit", (4, 99), {}, False),
        (SHARED, "pool", (1, 2), {}, True),
        ({**SHARED, "top_k": 8}, "pool", (1, 2), {}, False),
        (MOE, "shared_gate", (False, True), {}, True),
        ({**MOE, "shared_width": 2}, "shared_gate", (False, True), {}, False),
        ({**MOE, "latent": 2}, "latent_norm", (False, True), {"basis": "operator"}, True),
        (MLP, "prefill_tail", (0, 2), {}, True),
        (MLP, "prefill_tail", (0, 2), {"phase": "prefill"}, False),
    ],
)
def test_a_knob_is_idle_exactly_when_the_work_stays(block, size, values, options, idle):
    first, second = (Toy({**block, size: value}, **DECODE, **options) for value in values)
    assert is_idle(first, size) == idle
    assert (first.work == second.work) == idle


def test_findings_and_diagrams_name_what_exists():
    for block in KINDS.values():
        assert of_sizes(block).keys() <= block.dims.keys()
        assert bool(block.diagram()) == (block.role in ("attention", "mlp"))
