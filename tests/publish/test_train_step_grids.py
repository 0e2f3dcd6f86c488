"""The stored training grids hold the steps of the presets that fit."""

import numpy as np
import pytest

from rooflab.catalog import load_catalog
from rooflab.estimate.training.setup import TrainingSetup
from rooflab.formula import evaluate
from rooflab.physics.training import figures
from rooflab.physics.training.sweeps import PLANES
from rooflab.publish.pages import train_step_grids


@pytest.fixture(scope="module")
def grids():
    catalog = load_catalog()
    gpus = [catalog.gpu("H100"), catalog.gpu("B200")]
    return train_step_grids.compute(catalog, catalog.model("llama31_70b"), gpus)


def test_only_presets_that_run_and_fit_are_stored(grids):
    megatron = {key.rpartition("/")[2] for key in grids if key.startswith("H100/megatron/")}
    # The model has no experts, and half of its 141 GB of weights leaves tp2cp4 no room.
    assert megatron == {"tp8", "tp4pp2"}
    assert "H100/torchtitan/tp1" in grids


def test_a_point_holds_the_step_of_that_question(grids):
    options = {"framework": "torchtitan", "cp": 4, "seq": 32768, "micro_batch": 2}
    bindings = TrainingSetup.of(load_catalog(), "llama31_70b", "B200").checked(options)
    exact = evaluate({**figures.HEADLINE, "fits": figures.FITS}, bindings)
    point = dict(zip(PLANES, grids["B200/torchtitan/cp4"][:, 1, 6], strict=True))
    phases = [point[f"modeled.{phase}"] for phase in figures.PHASE_S]
    np.testing.assert_allclose(sum(phases), exact["step_s"], rtol=1e-12)
    np.testing.assert_allclose(point["modeled.rate"], exact["tokens_per_s_per_gpu"], rtol=1e-12)
    assert point["fits"] == exact["fits"]
