"""A reason for no effect must be true of the figures, and must have its words."""

import pytest

from physics.toy import GQA, Toy
from rooflab.formula import evaluate
from rooflab.physics.inference.no_effect import REASONS
from rooflab.text import say

MLA = {
    "kind": "mla",
    "heads": 4,
    "q_rank": 4,
    "kv_rank": 4,
    "nope_dim": 2,
    "rope_dim": 2,
    "v_dim": 2,
}


def holds(code, toy):
    (reason,) = [r for r in REASONS if (r.code, r.kind) == (code, toy.kind)]
    return bool(evaluate({"": (reason.when, toy.item)}, toy.bindings)[""])


@pytest.mark.parametrize(
    ("code", "block", "size", "idle", "active", "layout"),
    [
        ("one_kv_head", GQA, "kv_heads", (1, 2), 4, "tp2"),
        ("wide_window", GQA, "window", (0, 10, 64), 9, "tp1"),
        ("all_keys", MLA, "top_k", (10, 64), 9, "tp1"),
    ],
)
def test_a_reason_holds_exactly_while_the_work_is_the_same(code, block, size, idle, active, layout):
    *same, other = (
        Toy({**block, size: value}, layout=layout, context=10) for value in (*idle, active)
    )
    assert all(holds(code, toy) and toy.work == same[0].work for toy in same)
    assert not holds(code, other)
    assert other.work != same[0].work


def test_a_full_window_does_not_feel_the_context():
    short, full, longer = (Toy({**GQA, "window": 8}, context=n) for n in (7, 8, 100))
    assert [holds("past_window", toy) for toy in (short, full, longer)] == [False, True, True]
    assert short.work != full.work == longer.work
    assert not holds("past_window", Toy({**GQA, "window": 8}, context=100, phase="prefill"))


def test_every_reason_has_its_words():
    for reason in REASONS:
        assert "{" not in say(
            f"unchanged.{reason.code}", kind="", **dict.fromkeys(reason.values, 1)
        )
