"""The six published records, and the call that gives them."""

import inspect
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.cli import main
from rooflab.simulate.inputs import fixtures
from rooflab.simulate.records import Metric, Record
from rooflab.simulate.requests import POLICIES

PUBLISHED = fixtures()


def run(*arguments):
    return CliRunner().invoke(main, ["simulate", *map(str, arguments)])


@pytest.mark.parametrize("policy", POLICIES)
def test_a_policy_gives_the_published_timings(policy):
    [record] = rooflab.simulate("batching", policy=policy).records
    expected = dict(PUBLISHED["scheduler"]["expected"][policy])
    for ours, theirs in {
        "admitted": "admitted",
        "ttft": "ttft",
        "completed": "completion_tick",
    }.items():
        assert [row[ours] for row in record.artifacts["per_request"]] == expected.pop(theirs)
    assert {name: record[name] for name in expected} == expected


@pytest.mark.parametrize("mode", ["paged", "contiguous"])
def test_an_allocator_gives_the_published_counts_and_map(mode):
    [record] = rooflab.simulate("paged-kv").records
    expected = PUBLISHED["kv"]["expected"][mode]
    assert {name: record.artifacts[mode][name] for name in expected} == expected


def test_the_estimates_are_the_published_ones():
    records = rooflab.simulate("estimates").records
    found = {r.record_id: {m.name: m.value for m in r.metrics} for r in records}
    assert found == {name: each["expected"] for name, each in PUBLISHED["estimates"].items()}
    assert records[-1].artifacts == {"bound": "compute"}


def test_the_command_prints_six_records_with_every_value_labelled():
    records = json.loads(run("--json").output)["records"]
    assert [r["result_type"] for r in records] == ["simulated"] * 3 + ["estimated"] * 3
    for r in records:
        values = r["raw_measurements"] + r["derived_metrics"]
        assert {value["evidence"] for value in values} == {r["result_type"]}
    comparison = records[1]
    assert comparison["record_id"] == "batching-comparison-v1"
    assert [value["value"] for value in comparison["raw_measurements"]] == [16, 13, 12]
    assert "Chunked, at 12 ticks" in comparison["conclusion"]
    assert {"2.86364", "5e+12", "201326592"} <= set(run().output.split())


def test_a_file_in_the_shape_of_the_fixtures_is_run_not_echoed(tmp_path):
    path = tmp_path / "own.json"
    path.write_text(json.dumps(PUBLISHED, indent=1))
    assert run("batching", path, "--json").output == run("batching", "--json").output
    edited = fixtures()
    edited["scheduler"]["requests"] = edited["scheduler"]["requests"][:1]
    edited["scheduler"]["parameters"]["units_per_tick"] = 2
    edited["kv"]["blocks"] = 20
    path.write_text(json.dumps(edited))
    chunked, _, pool, *_ = rooflab.simulate(file=path).records
    assert (chunked["p95_ttft"], chunked["makespan"]) == (5, 8)  # 8 + 8 tokens at 2 per tick
    assert (pool["reserved_blocks"], pool["evicted_blocks"]) == (12, 0)


def test_events_may_be_a_table(tmp_path):
    path = tmp_path / "events.csv"
    rows = ["admit,a,5", "admit,a,1", "evict,a,", "touch,a,", "admit,big,99", "touch,nobody,"]
    path.write_text("\n".join(["action,id,tokens", *rows]))
    [record] = rooflab.simulate("paged-kv", path, blocks=3).records
    outcomes = [change["outcome"] for change in record.artifacts["paged"]["changes"]]
    assert outcomes == ["admitted", "duplicate", "evicted", "recomputed", "failed", "ignored"]
    assert (record["evicted_blocks"], record["recomputed_blocks"], record["free_blocks"]) == (
        2,
        2,
        1,
    )
    path.write_text("action,id,tokens\nadmit,a,5\nfree,a,\n")
    assert "line 3: action is 'free'" in run("paged-kv", path).output


def test_a_record_refuses_a_value_with_another_label():
    [record] = rooflab.simulate("paged-kv").records
    with pytest.raises(ValueError, match="mislabelled"):
        Record(**{**vars(record), "derived_metrics": [Metric("x", 1, "s", "measured")]})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("batchng", "batching"),
        ("batching --slots 0", "slots is '0'"),
        ("batching --kv fp8", "--model"),
        ("batching --hw H200 --latency-objective 3", "only for a run in ticks"),
        ("paged-kv --policy static", "no effect"),
        ("batching nowhere.csv", "nowhere.csv: cannot read"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert cause in result.output


def test_the_name_is_the_call_before_and_after_the_package_is_imported():
    code = (
        "import rooflab; first = rooflab.simulate; import rooflab.simulate.engine;"
        "assert rooflab.simulate is first and rooflab.simulate.engine.run_steps;"
        "print(len(first('estimates').records))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "3\n"
    assert [*inspect.signature(rooflab.simulate).parameters] == ["kind", "file", "options"]
