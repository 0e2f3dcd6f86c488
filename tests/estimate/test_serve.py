import numpy as np
import pytest

import rooflab
from rooflab import RooflabError
from rooflab.physics.serving import benchmark


def test_the_json_has_every_figure_and_the_question():
    found = rooflab.serve("llama31_8b", "H100", isl="2k", concurrency=4).to_dict()
    assert found.keys() > {*benchmark.HEADLINE, "fits", "notes", "evidence", "extrapolated"}
    assert (found["isl"], found["osl"], found["running"], found["gpus"]) == (2048, 1024, 4, 1)
    assert found["tpot_s"] == pytest.approx(found["decode_step_s"] + found["stall_s"])


def test_one_client_waits_only_for_its_own_decode_steps():
    r = rooflab.serve("llama31_8b", "H100", basis="ideal", isl=1, osl=2, concurrency=1)
    assert r.tpot_s == pytest.approx(15.01e9 / 3.35e12, rel=2e-3)


def test_arrays_agree_with_single_questions():
    grid = rooflab.serve(concurrency=np.array([1, 64])[:, None], isl=[128, 1024, 8192])
    one = rooflab.serve(concurrency=64, isl=8192)
    assert grid.extrapolated.shape == (2, 3)
    assert grid.ttft_s[1, 2] == pytest.approx(one.ttft_s)
    assert grid.ranges["tpot_s"]["high"][1, 2] == pytest.approx(one.ranges["tpot_s"]["high"])


@pytest.mark.parametrize("ask", [rooflab.infer, rooflab.serve])
def test_ranges_hold_the_modeled_figures_on_any_basis(ask):
    r = ask()
    assert len(r.ranges) >= 3
    assert all(ends["low"] < getattr(r, name) < ends["high"] for name, ends in r.ranges.items())
    assert ask(basis="ideal").ranges == r.ranges
    assert (r.extrapolated, ask(hw="MI325X").extrapolated) == (False, True)


def test_notes_are_about_the_setup_and_the_benchmark_but_not_a_step():
    question = {"model": "dsv3", "hw": "A100", "layout": "dp64ep64"}
    assert "A batch of 32" in " ".join(rooflab.infer(**question).notes)
    notes = " ".join(rooflab.serve(**question).notes)
    assert "A batch of" not in notes
    assert "computes in BF16" in notes
    assert "of the 256 requests" in " ".join(
        rooflab.serve(layout="tp1", concurrency=256, isl="64k").notes
    )


def test_the_options_of_a_step_are_refused():
    with pytest.raises(RooflabError, match="unknown option batch"):
        rooflab.serve(batch=8)
