"""Telling an overloaded run from one that is busy."""

from click.testing import CliRunner

import rooflab
from rooflab.cli import main


def test_a_short_run_that_is_still_settling_is_not_overloaded():
    server = {"model": "llama31_8b", "hw": "B300", "chunk": 2048, "policy": "chunked"}
    traffic = {"isl": 20, "osl": 10, "slots": 2000, "weights": "nvfp4", "requests": 1500}
    for rate, overloaded in ((3000, False), (9000, True)):
        run = rooflab.simulate("batching", **server, **traffic, rate=rate).records[0]
        assert run.environment["overloaded"] == overloaded


def test_an_overloaded_run_at_a_rate_prints_no_percentiles():
    args = "simulate batching --model llama31_8b --hw H100 --workload chat --rate"
    calm, swamped = (CliRunner().invoke(main, [*args.split(), x]).output for x in ("5", "80"))
    assert ("p99_ttft" in calm, "overloaded" in calm) == (True, False)
    assert ("p99_ttft" in swamped, "overloaded" in swamped) == (False, True)
