"""Run the command line, and check a candidate against `rooflab serve`."""

import json

import pytest
from click.testing import CliRunner

from rooflab.cli import main

FIGURES = (
    *("tpot_s", "ttft_s", "stall_s", "decode_step_s", "max_running", "gpus"),
    *("tokens_per_s_per_gpu", "tokens_per_s_per_user"),
)


CUSTOM_GPU = {
    "spec": "gpu/1",
    "id": "Mine",
    "bf16_tflops": 900,
    "memory_mib": 100_000,
    "memory_gb_s": 4000,
    "scale_up_gb_s": 450,
}


def run(*words):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def assert_reproduced(candidate):
    served = json.loads(run("serve", *candidate.serve_flags, "--json"))
    assert (served["layout"], served["fits"]) == (candidate.layout, True)
    assert served["running"] == candidate.concurrency
    expected = {name: getattr(candidate, name) for name in FIGURES}
    assert {name: served[name] for name in FIGURES} == pytest.approx(expected, rel=1e-12)
