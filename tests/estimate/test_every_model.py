"""Every bundled model gives whole answers, on a GPU and a basis drawn for it."""

import json
import random

import pytest

import rooflab
from rooflab.catalog import load_catalog

CATALOG = load_catalog()


@pytest.mark.parametrize("model", [model.id for model in CATALOG.models])
def test_no_figure_is_missing(model):
    draw = random.Random(model)

    def ask(command, **options):
        hw, basis = draw.choice(CATALOG.gpus).id, draw.choice(("ideal", "operator", "modeled"))
        answer = command(model, hw, basis=basis, **options).to_dict()
        json.dumps(answer, allow_nan=False)
        return answer

    for phase in ("decode", "prefill"):
        step = ask(rooflab.infer, phase=phase, context=2 ** draw.randint(7, 17))
        assert 0 < step["ideal_s"] <= step["operator_s"] <= step["modeled_s"]
        assert sum(kernel["seconds"] for kernel in step["kernels"]) == pytest.approx(step["step_s"])
    benchmark = ask(rooflab.serve, concurrency=2 ** draw.randint(0, 8))
    assert benchmark["ttft_s"] >= benchmark["prefill_s"] > 0
    assert ask(rooflab.speculate, drafter="eagle3")["tpot_s"] > 0
    assert ask(rooflab.train)["step_s"] > 0
