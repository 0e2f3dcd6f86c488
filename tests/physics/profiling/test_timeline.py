"""A step as each GPU's trace shows it, and a measured time against it."""

import numpy as np
import pytest

import rooflab
from physics.toy import GQA, MLP, model_data
from rooflab.catalog import load_catalog
from rooflab.catalog.files import parse_spec
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import evaluate
from rooflab.physics.inference import speculation_gain
from rooflab.physics.profiling import measured_step, timeline
from rooflab.physics.system.inputs import QUESTION, SPECULATION

OWN = (*timeline.INPUTS, measured_step.MEASURED)
INPUTS = {**QUESTION, **SPECULATION, **{entry.name: entry for entry in OWN}}
SPLIT = {
    "step_s": timeline.STEP_S,
    "sequences": timeline.SHOWN_RANK_SEQS,
    "load": timeline.SHOWN_RANK_LOAD,
    **timeline.CATEGORY_S,
    **timeline.ACTIVITY_S,
    **timeline.WAITS,
}
EIGHT = np.arange(8)
CASES = [
    ("qwen35", "tp1", {}),
    ("llama31_8b", "tp2dp4", {"phase": "prefill", "batch": 7, "context": 20_000}),
    ("dsv32", "dp8ep8", {"batch": 250, "overlap": "two_batch"}),
    ("dsv3", "tp2dp4ep4", {"batch": 3}),
    ("dsv3", "dp8ep8", {"batch": 8192, "context": 128}),
    ("dsv41f", "dp8ep8", {"phase": "prefill", "batch": 16}),
    ("kimik3", "tp2dp4ep8pp2", {"batch": 70}),
]


def figures(model, layout, outputs=SPLIT, **options):
    setup = Setup.of(load_catalog(), model, "B200", layout=layout)
    return evaluate(outputs, setup.checked(encode_all(INPUTS, options)))


@pytest.mark.parametrize("basis", ["ideal", "operator", "modeled"])
@pytest.mark.parametrize(("model", "layout", "options"), CASES)
def test_both_splits_sum_to_the_step_on_every_rank(model, layout, options, basis):
    knobs = {"dp_imbalance": [[1], [1.6], [1], [99]], "ep_imbalance": [[1], [1], [2.5], [99]]}
    knobs = {name: np.array(values) for name, values in knobs.items()}
    found = figures(model, layout, gpu_rank=EIGHT, basis=basis, **knobs, **options)
    for names in (timeline.CATEGORIES, timeline.ACTIVITIES):
        assert sum(found[name] for name in names) == pytest.approx(found["step_s"], rel=1e-12)
        assert all((found[name] >= 0).all() for name in names)
    plain = rooflab.infer(model, "B200", layout=layout, basis=basis, **options)
    assert found["step_s"][0] == pytest.approx(plain.step_s, rel=1e-13)
    assert (found["step_s"][2] >= found["step_s"][0]).all()


def test_categories_and_launches_of_a_toy():
    # Every kernel of a toy takes the 1 µs launch floor. Attention: QKV, RoPE, core, output.
    # MLP: up, activation, down. Other: the embedding, three norms, the head and sampling.
    toy = parse_spec(model_data(GQA, MLP), "toy")
    outputs = {**SPLIT, **{name: cost["added_s"] for name, cost in measured_step.TRACING.items()}}
    found = figures(toy, "tp1", outputs, basis="operator", batch=3, context=10)
    micros = {name: round(1e6 * float(found[name]), 6) for name in timeline.CATEGORIES}
    expected = {"attention": 1, "projections": 3, "dense_mlp": 3, "other": 6}
    assert {name: value for name, value in micros.items() if value} == expected
    assert (found["cupti"], found["hes"]) == pytest.approx((13 * 0.8e-6, 13 * 0.6e-6))


def test_the_busiest_rank_computes_while_its_peers_wait():
    options = {"batch": 256, "basis": "operator"}
    found = figures("dsv3", "dp8ep8", gpu_rank=EIGHT, dp_imbalance=1.5, **options)
    assert found["sequences"].tolist() == [29, 29, 30, 30, 30, 30, 30, 48]
    assert found["moe_wait"][7] == 0 < found["moe_wait"][2] < found["moe_wait"][0]
    assert found["compute"][7] - found["compute"][0] == pytest.approx(found["dp_wait_s"][0])
    for rank, sequences in ((0, 29), (7, 48)):
        alike = rooflab.infer(
            "dsv3", "B200", layout="dp8ep8", batch=8 * sequences, basis="operator"
        )
        assert found["attention"][rank] == pytest.approx(alike.classes["attention"])


def test_experts_bound_by_compute_take_as_long_as_their_load():
    options = {"phase": "prefill", "batch": 8, "chunk": 65_536, "basis": "operator"}
    even = rooflab.infer("dsv3", "B200", layout="dp8ep8", **options)
    (experts,) = [kernel for kernel in even.kernels if kernel.name == "experts"]
    assert experts.bound == "compute"
    found = figures("dsv3", "dp8ep8", gpu_rank=EIGHT, ep_imbalance=2.4, **options)
    assert found["load"] == pytest.approx([0.8] * 7 + [2.4])
    assert found["step_s"] == pytest.approx(even.step_s + 1.4 * experts.seconds)
    assert found["moe_wait"] == pytest.approx([1.6 * experts.seconds] * 7 + [0])


def test_without_knobs_the_wait_is_the_waterfalls_imbalance():
    plain = rooflab.infer("dsv3", "B200", layout="dp8ep8")
    (imbalance,) = [step.seconds for step in plain.waterfall if step.name == "imbalance"]
    assert imbalance > 0
    assert figures("dsv3", "dp8ep8", gpu_rank=EIGHT)["moe_wait"] == pytest.approx(imbalance)


def test_dense_ranks_do_not_wait_for_each_other():
    options = {"dp_imbalance": 2, "basis": "operator", "drafter": "eagle3"}
    found = figures("llama31_8b", "dp2", gpu_rank=np.arange(2), **options)
    assert found["sequences"].tolist() == [0, 32]
    assert found["moe_wait"].tolist() == [0, 0]
    assert found["idle"] == pytest.approx([found["step_s"][0], 0])


def test_drafting_is_what_speculation_adds_to_verifying():
    times = speculation_gain.TIMES["modeled"]
    found = figures("dsv3", "tp8", {**SPLIT, **times}, drafter="mtp")
    assert found["step_s"] == pytest.approx(found["cycle_s"])
    assert found["drafting"] == pytest.approx(found["draft_s"] + found["commit_s"])
    assert sum(found[name] for name in timeline.CATEGORIES) == pytest.approx(found["step_s"])


def test_the_busiest_rank_must_fit():
    most = rooflab.infer("dsv3", "B200", layout="dp8ep8").max_batch
    knob = np.array([1, 1.2])
    found = figures("dsv3", "dp8ep8", {"fits": timeline.FITS}, batch=most, dp_imbalance=knob)
    assert found["fits"].tolist() == [1, 0]


def test_a_measured_step_gets_the_verdict_of_where_it_falls():
    plain = rooflab.infer("qwen35", "B200", layout="tp1")
    span = plain.ranges["step_s"]
    edges = np.array([plain.ideal_s, plain.operator_s, span["low"], span["high"]])
    assert (np.diff(edges) > 0).all()
    typed = 1000 * np.outer(edges, [0.999, 1.001]).ravel()
    found = figures("qwen35", "tp1", {"": measured_step.VERDICT}, measured_ms=typed, basis="ideal")
    assert found[""].tolist() == [0, 1, 1, 2, 2, 3, 3, 4]
