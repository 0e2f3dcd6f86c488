"""The closed forms of the capped log-normal, against scipy's numerical ones."""

import numpy as np
import pytest
from scipy import stats

from rooflab.formula import Bindings, const, evaluate
from rooflab.physics.rl import lengths


def worked(mean, spread, cap, /, **outputs):
    given = {"response_tokens": mean, "response_spread": spread, "max_response": cap}
    return evaluate(outputs, Bindings(given | {"mean_response": 0}, (), {}))


@pytest.mark.parametrize(
    ("mean", "spread", "cap"), [(4096, 0.8, 16384), (500, 2, 600), (100, 0.3, 900)]
)
def test_moments_and_quantiles(mean, spread, cap):
    law = stats.lognorm(np.sqrt(np.log1p(spread**2)), scale=mean / np.hypot(1, spread))
    assert (law.mean(), law.std()) == pytest.approx((mean, spread * mean))
    cut = np.minimum(cap, law.ppf((np.arange(200_000) + 0.5) / 200_000))
    expected = {
        lengths.CAPPED_MEAN: cut.mean(),
        lengths.MEAN_POSITION: (cut**2).mean() / 2 / cut.mean(),
        lengths.CAPPED_SPREAD: cut.std() / cut.mean(),
        lengths.TRUNCATED: law.sf(cap),
        lengths.exceeded_by(0.9): law.isf(0.9),
        lengths.exceeded_by(0.1): min(cap, law.isf(0.1)),
    }
    for output, value in expected.items():
        assert worked(mean, spread, cap, x=output)["x"] == pytest.approx(value, rel=1e-3, abs=1e-7)
    longest = np.random.default_rng(0).choice(cut, (4000, 64)).max(axis=1).mean()
    found = worked(mean, spread, cap, x=lengths.longest_of(const(64)))["x"]
    assert found == pytest.approx(longest, rel=0.03)


def test_without_spread_all_are_equal():
    outputs = {"mean": lengths.CAPPED_MEAN, "position": lengths.MEAN_POSITION}
    found = worked(1000, 0, 1000, **outputs, longest=lengths.longest_of(const(512)))
    assert found == pytest.approx({"mean": 1000, "position": 500, "longest": 1000})
