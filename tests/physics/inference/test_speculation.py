"""Speculative decoding, against counts by hand and against plain steps of the same size."""

import numpy as np
import pytest

import rooflab
from physics.toy import GQA, Toy
from rooflab.catalog import load_catalog
from rooflab.errors import RooflabError
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import Frame, evaluate, mix
from rooflab.physics.inference import drafters, speculation, step
from rooflab.physics.system import step_tokens
from rooflab.physics.system.inputs import QUESTION, SPECULATION
from rooflab.physics.system.levels import BASES

LLAMA = {"model": "llama31_8b", "hw": "H100", "layout": "tp1", "basis": "operator"}
MLA = {"kind": "mla", "heads": 2, "kv_rank": 4, "nope_dim": 2, "rope_dim": 2, "v_dim": 2}
GDN = {"kind": "gdn", "key_heads": 1, "heads": 2, "key_dim": 2, "v_dim": 2}


def verifying(block, name, figure, replay=0):
    """Of one kernel, for 3 sequences of 10 tokens with 3 drafts each."""
    toy = Toy(block)
    (call,) = [c for c in step.CALLS if (c.kind, c.kernel.name) == (toy.kind, name)]
    frame = step_tokens.step(decode_seqs=3, decode_context=10, drafts=3)
    value = mix(getattr(call.kernel.work, figure), [(1, frame)])
    return evaluate({"": (value, toy.item)}, toy.bindings.but(level=0, spec_state=replay))[""]


def value(traced, model, layout="tp1", **options):
    setup = Setup.of(load_catalog(), model, "H200", layout=layout)
    return evaluate({"": traced}, setup.bind(encode_all(QUESTION | SPECULATION, options)))[""]


def test_drafts_multiply_attention_flops_but_read_the_cache_once():
    # 12 queries x 4 heads x 10 keys x 2 dims x 4; 3 x 10 x 2 heads x (2 + 2) x 2 B of cache.
    assert verifying(GQA, "decode_attention", "flops") == 3840
    assert verifying(GQA, "decode_attention", "min_bytes") == 480 + 12 * 4 * (2 + 2) * 2
    # A latent of 6 values is the key, and its first 4 the value.
    assert verifying(MLA, "decode_attention", "flops") == 2 * 12 * 2 * 10 * (6 + 4)
    assert verifying(MLA, "decode_attention", "min_bytes") == 360 + 12 * 2 * (6 + 4) * 2


def test_recurrent_state_is_written_after_every_position_or_after_none():
    state, streamed = 3 * 8 * 4, 12 * 12 * 2
    assert verifying(GDN, "recurrent_step", "min_bytes") == (1 + 4) * state + streamed
    assert verifying(GDN, "recurrent_step", "min_bytes", replay=1) == state + streamed


@pytest.mark.parametrize("layout", ["tp8", "dp8ep8", "tp8dcp8"])
def test_verifying_computes_and_sends_as_much_as_four_times_the_batch(layout):
    def of(total, seqs, drafts):
        frame = step_tokens.step(decode_seqs=seqs, decode_context=4096, drafts=drafts)
        level = Frame.of(level=int(BASES["operator"]))
        return value(mix(mix(total, [(1, frame)]), [(1, level)]), "dsv3", layout)

    for total in (step.FLOPS, step.LINK_BYTES):
        assert of(total, 8, 3) == pytest.approx(of(total, 32, 0))
    # The same experts are woken, and 24 fewer caches of 61 x 576 values a token are read.
    saved = 24 * 4096 * 61 * 576 * 2 / (8 if "dcp" in layout else 1)
    assert of(step.HBM_BYTES, 32, 0) - of(step.HBM_BYTES, 8, 3) == pytest.approx(saved)


def test_the_accepted_length_is_a_geometric_sum():
    lengths = rooflab.serve(**LLAMA, drafter="mtp", acceptance=[0, 0.5, 1]).accept_length
    assert lengths == pytest.approx([1, 1 + 0.5 + 0.25 + 0.125, 4])


def test_one_client_gets_a_steps_tokens_for_a_steps_time():
    one = rooflab.serve(**LLAMA, drafter="eagle3", accept_length=2.5, concurrency=1)
    assert 2.5 * one.tpot_s == pytest.approx(one.draft_s + one.verify_s + one.commit_s)
    plain = rooflab.serve(**LLAMA, concurrency=1)
    assert one.verify_s == pytest.approx(plain.tpot_s, rel=0.01)
    assert plain.ttft_s < one.ttft_s < 1.1 * plain.ttft_s


def test_a_drafters_time_is_that_of_reading_its_weights():
    def draft_s(drafter, drafts):
        options = {**LLAMA, "basis": "ideal", "isl": 1, "osl": 2, "concurrency": 1}
        return rooflab.serve(**options, drafter=drafter, spec_tokens=drafts).draft_s * 3.35e12 / 2

    layer, head, merge = 218.1e6, 4096 * 128_256, 4096**2
    assert draft_s("mtp", 3) == pytest.approx(3 * (2 * merge + layer + head), rel=0.01)
    assert draft_s("eagle3", 3) == pytest.approx(3 * merge + 3 * (layer + 131.1e6), rel=0.01)
    assert draft_s("block", 7) == pytest.approx(5 * (merge + layer) + head, rel=0.01)


def test_mtp_weighs_what_published_mtp_layers_do():
    # Qwen3.8-27B's has 424,699,392 parameters: a gated GQA layer, though most of its layers recur.
    assert value(drafters.WEIGHTS, "qwen38_27b", drafter="mtp") == pytest.approx(
        2 * 424_699_392, rel=1e-4
    )
    assert value(drafters.KV_PER_SEQ, "qwen38_27b", drafter="mtp", context=100) == 100 * 2048 * 2


def test_the_drafter_and_the_kept_states_take_cache():
    def max_running(**options):
        return rooflab.serve("qwen38_27b", "H200", engine="vllm", **options).max_running

    assert (
        max_running()
        > max_running(drafter="mtp", spec_state="replay")
        > 2 * max_running(drafter="mtp")
    )
    state = rooflab.model("qwen38_27b").state_bytes_per_sequence
    assert value(speculation.KEPT_STATE, "qwen38_27b", drafter="mtp") == 4 * state
    assert not rooflab.serve(**LLAMA, drafter="draft_model", draft_layers=1024).fits


def test_sglang_pads_a_verifying_batch_less():
    def tokens(drafts):
        frame = step_tokens.step(decode_seqs=17, drafts=drafts)
        level = Frame.of(level=int(BASES["modeled"]))
        return value(mix(mix(step_tokens.STEP_TOKENS, [(1, frame)]), [(1, level)]), "llama31_8b")

    assert (tokens(0), tokens(3)) == (24, 18 * 4)


def test_stalls_come_only_from_prefills_that_happen():
    run = {**LLAMA, "isl": 8192, "osl": 2001, "concurrency": 8, "drafter": "mtp"}
    in_step = rooflab.serve(**run, acceptance=1).stall_s
    once, often = (rooflab.serve(**run, rounds=rounds) for rounds in (1, 10**6))
    assert once.stall_s == pytest.approx(in_step)
    # Now and then another's prompt comes just before its own, and delays the first token instead.
    assert 6.8 <= often.stall_s * 2001 / often.prefill_s <= 7


@pytest.mark.parametrize("engine", ["sglang", "vllm", "trtllm"])
@pytest.mark.parametrize("drafter", ["mtp", "eagle3", "draft_model", "block"])
def test_a_drafter_leaves_room_for_fewer_requests(engine, drafter):
    plain, drafting = (
        rooflab.serve("llama31_70b", "H100", layout="tp4", engine=engine, drafter=each).max_running
        for each in ("none", drafter)
    )
    assert 0.5 * plain < drafting < plain


def test_without_a_drafter_its_settings_change_nothing_and_say_so():
    plain, idle = rooflab.serve(**LLAMA), rooflab.serve(**LLAMA, spec_tokens=7, accept_length=5)
    assert (idle.tpot_s, idle.ttft_s, idle.draft_s) == (plain.tpot_s, plain.ttft_s, 0)
    (note,) = set(idle.notes) - set(plain.notes)
    assert note.startswith("No drafter")


@pytest.mark.parametrize("length", [0.5, 4.1])
def test_a_length_that_the_drafts_cannot_give_is_refused(length):
    with pytest.raises(RooflabError, match="from 1 to 4 tokens"):
        rooflab.serve(**LLAMA, drafter="mtp", accept_length=length)


@pytest.mark.parametrize(
    ("model", "layout", "drafter", "more"),
    [
        ("glm53f", "tp8ep8", "mtp", {}),
        ("dsv3", "dp8ep8", "mtp", {"overlap": "two_batch"}),
        ("nemotron3_nano", "tp2pp2", "eagle3", {"spec_state": "replay"}),
        ("dsv41f", "tp8", "block", {"engine": "vllm"}),
        ("muse", "tp1", "draft_model", {"engine": "trtllm"}),
    ],
)
def test_the_bases_are_ordered(model, layout, drafter, more):
    run = {"concurrency": [[1], [24], [700]], "spec_tokens": [1, 5, 16], "drafter": drafter}
    found = [rooflab.serve(model, layout=layout, basis=basis, **run, **more) for basis in BASES]
    for name in ("draft_s", "verify_s", "commit_s", "tpot_s", "ttft_s"):
        times = np.array([getattr(each, name) for each in found])
        assert np.all(times[1:] > 0), name
        assert np.all(np.diff(times, axis=0) >= -1e-15), name


def test_check_scores_drafts_and_refuses_those_it_cannot_count(tmp_path):
    cells = ["3,2.5,", "3,2.5,block", "3,,", "3,5,", ",2.5,", "0,1,"]
    header = "model,gpu,engine,tp,isl,osl,concurrency,tpot_ms,spec_tokens,accept_length,drafter"
    table = tmp_path / "runs.csv"
    table.write_text(
        "\n".join([header, *(f"llama31_8b,H100,sglang,1,1024,1024,32,5,{c}" for c in cells)])
    )
    mtp, block, uncounted, too_long, no_drafts, plain = rooflab.check(table).rows
    run = {**LLAMA, "basis": "modeled"}
    for row, drafter in ((mtp, "mtp"), (block, "block"), (plain, "none")):
        served = rooflab.serve(**run, drafter=drafter, accept_length=2.5)
        assert row.modeled == pytest.approx(1e3 * served.tpot_s)
    assert "no accept_length" in uncounted.reason
    assert "from 1 to 4 tokens" in too_long.reason
    assert "no spec_tokens" in no_drafts.reason


@pytest.mark.parametrize(
    ("engine", "drafter", "expected"),
    [
        ("sglang", "mtp", "--speculative-num-draft-tokens 6"),
        (
            "vllm",
            "eagle3",
            """'{"method":"eagle3","model":"DRAFTER","num_speculative_tokens":5}'""",
        ),
        ("trtllm", "block", "speculative_config:\n  decoding_type: DFlash\n  max_draft_len: 5"),
    ],
)
def test_a_plan_speculates_as_serve_does_and_launches_so(engine, drafter, expected):
    run = {**LLAMA, "engine": engine, "drafter": drafter, "spec_tokens": 5}
    run |= {"model": "qwen38_27b"} if drafter == "mtp" else {}  # which ships an MTP layer
    plan = rooflab.plan(**run, gpus=1, min_speed=100).to_dict()
    best = plan["candidates"][0]
    load = {name: best[name] for name in ("concurrency", "chunk", "prefill_mode")}
    assert best["tpot_s"] == rooflab.serve(**run, **load, min_length_ratio=0.8).tpot_s
    assert expected in plan["launch"]["command"]
    with pytest.raises(RooflabError, match="from 1 to 6 tokens"):
        rooflab.plan(**run, gpus=1, accept_length=7)
