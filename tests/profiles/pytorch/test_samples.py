"""Real traces, against answers that were worked out without this code."""

import json

import pytest

import rooflab
from parity.trace_twin import as_the_browser_has_it, in_javascript

RANKS = "sglang-qwen3-30b-a3b-gb300-tp4"
RENAMED = {"comm_union_us": "comm_s", "compute_union_us": "compute_s", "cpu_annotation_us": "cpu_s"}


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "samples" / "torch-profiler"


@pytest.fixture(scope="module")
def results(folder):
    return {path.name: rooflab.trace(path) for path in (*folder.glob("*.gz"), folder / RANKS)}


def assert_has(found, expected):
    for name, value in expected.items():
        if name.endswith("_us"):
            seconds = found[RENAMED.get(name, f"{name[:-3]}_s")]
            assert seconds * 1e6 == pytest.approx(value, abs=1e-4, rel=0), name
        else:
            assert found[name] == value, name


def test_every_expected_figure_is_reproduced_to_the_nanosecond(folder, results):
    for file, expected in json.loads((folder / "expected.json").read_text()).items():
        data = results[file.partition("/")[0]].to_dict()
        rank = data["ranks"][expected["rank"]] if "/" in file else data
        assert_has(rank["with_copies"], expected.pop("with_memcpy_and_memset"))
        named = rank["top_kernels"]
        assert len(named) == expected.pop("distinct_kernel_names")
        talks = [kernel for kernel in named if kernel["kernel_class"] == "communication"]
        for found, listed in ((named[:3], "top3"), (talks, "comm_names")):
            for kernel, each in zip(found, expected.pop(listed), strict=True):
                assert kernel["name"].startswith(each["name_prefix"])
                assert_has(kernel, {"calls": each["count"], "sum_us": each["sum_us"]})
        if "steps" in expected:
            for step, each in zip(rank["steps"], expected.pop("steps"), strict=True):
                assert_has(step, each)
        assert_has(rank, expected)


def test_the_rules_classify_95_percent_of_kernel_time(results):
    ranks = [rank for result in results.values() for rank in result.ranks]
    assert len(ranks) == 8
    for rank in ranks:
        assert rank.classes["unrecognised"] <= 0.05 * rank.sum_s
        assert sum(rank.classes.values()) == pytest.approx(rank.sum_s)
        assert rank.training == rank.file.startswith("deepseek")
        assert rank.training or not rank.classes["optimizer"]


def test_the_browser_gives_the_same_figures_exactly(results):
    answers = in_javascript(result.files for result in results.values())["answers"]
    for answer, result in zip(answers, results.values(), strict=True):
        assert answer == as_the_browser_has_it(result)


def test_settings_come_from_the_trace(results):
    settings = results[RANKS].comparison.settings
    names = ("model", "hw", "layout", "engine", "phase", "batch")
    assert [settings[x] for x in names] == ["qwen3_30b", "GB300", "tp4", "sglang", "decode", 16]
    assert any("--context 8192" in note for note in results[RANKS].notes)
    # 32,785 cached tokens over 32 sequences, which a second annotation gives.
    assert results["sglang-qwen3-8b-decode-mi300x.json.gz"].group.context == 1025
    eager = results["vllm-moe-prefill-b200-tp8.json.gz"]
    assert (eager.group.phase, eager.group.batch, eager.group.context) == ("prefill", 1, 888)
    assert any("not a representative step time" in note for note in eager.notes)
