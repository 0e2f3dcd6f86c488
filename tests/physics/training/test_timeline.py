"""A layer's timeline shows the same time that the step counts."""

import pytest

from rooflab.catalog import load_catalog
from rooflab.estimate.training.setup import TrainingSetup
from rooflab.formula import Evaluator
from rooflab.physics.training import figures, timeline


def evaluator(**options):
    return Evaluator(TrainingSetup.of(load_catalog(()), "llama31_70b", "H100").checked(options))


@pytest.mark.parametrize(
    ("axis", "options", "layer_passes"),
    [
        ("cp", {"tp": 8, "cp": 2, "pp": 2}, 40 * 64),
        ("dp", {"tp": 8, "pp": 2}, 40 * 32),
        ("dp", {"framework": "torchtitan", "tp": 2}, 80 * 4),
    ],
)
def test_an_axis_spans_add_up_to_its_traffic(axis, options, layer_passes):
    value = evaluator(**options)
    for shown, counted in (("busy_s", "busy_s"), ("added_s", "exposed_s")):
        layer_s = sum(
            float(value(getattr(span, shown), item))
            for span in timeline.SPANS
            if span.lane == axis
            for item in (value.of_kind.get(span.kind, ()) if span.kind else (-1,))
        )
        assert layer_s * layer_passes == pytest.approx(float(value(figures.TRAFFIC[axis][counted])))
        assert layer_s > 0


def test_groups_leave_a_node_from_the_outside_in():
    value = evaluator(tp=4, cp=4, pp=2)
    nodes = {axis: int(value(group["domains"])) for axis, group in timeline.GROUPS.items()}
    assert nodes == {"tp": 1, "cp": 2, "dp": 2, "pp": 2, "fsdp": 1, "ep": 1, "etp": 1}
