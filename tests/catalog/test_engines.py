"""An engine is data: its name decides nothing, and specs of the older form still open whole."""

import json
from pathlib import Path

import pytest
import yaml

import rooflab
from rooflab.catalog import load_catalog
from rooflab.catalog.engine import base_engines
from rooflab.resources import data_dir

OLD = Path(__file__).parent / "old_engines"


def folder_of(tmp_path, *engines):
    for engine in engines:
        spec = {"spec": "engine/1", "name": engine["id"], **engine}
        (tmp_path / f"{engine['id']}.yaml").write_text(yaml.safe_dump(spec))
    return tmp_path


def answers(engine, specs=(), *, amd_only):
    asked = {"model": "qwen3_30b", "engine": engine, "specs": specs}
    plan = rooflab.plan(**asked, hw="MI355X" if amd_only else "H200", gpus=2)
    assert plan.launch.command
    found = [
        rooflab.infer(**asked, hw="A100", layout="tp2", phase="prefill"),
        rooflab.serve(**asked, hw="B200", layout="dp4ep4", concurrency=4096, drafter="eagle3"),
        plan,
    ]
    return json.loads(json.dumps([each.to_dict() for each in found]))


def differences(a, b):
    if isinstance(a, dict) and a.keys() == b.keys():
        return [pair for key in a for pair in differences(a[key], b[key])]
    if isinstance(a, list) and len(a) == len(b):
        return [pair for x, y in zip(a, b, strict=True) for pair in differences(x, y)]
    return [] if a == b else [(a, b)]


@pytest.mark.parametrize("engine", base_engines())
def test_a_renamed_copy_gives_the_same_answers_plan_and_launch_command(engine, tmp_path):
    spec = yaml.safe_load((data_dir("specs") / "engines" / f"{engine}.yaml").read_text("utf-8"))
    folder = folder_of(tmp_path, {**spec, "id": "renamed"})
    changed = differences(
        *(answers(*each, amd_only=engine == "atom") for each in ((engine,), ("renamed", folder)))
    )
    assert (engine, "renamed") in changed
    for before, after in changed:  # only the id, where an answer or rooflab's own flags repeat it
        words = (
            repr(after).replace(f"'--specs', '{folder}', ", "").replace(f" --specs {folder}", "")
        )
        assert words.replace("renamed", engine) == repr(before)


def test_an_engine_takes_what_it_leaves_out_from_its_base(tmp_path):
    parent = {
        "id": "parent",
        "based_on": "vllm",
        "overrides": {"blackwell": {"prefill_tokens": 512}},
    }
    child = {"id": "child", "based_on": "parent", "mixes_prefill": False}
    folder = folder_of(tmp_path, parent, child)
    engine, base = map(load_catalog(folder).engine, ("child", "vllm"))
    assert (engine.based_on, engine.mixes_prefill) == ("vllm", False)
    assert (engine.tiers, engine.sizing, engine.version) == (base.tiers, base.sizing, base.version)

    def chunk(hw):
        return rooflab.infer("llama31_8b", hw, engine="child", specs=folder).settings["chunk"]

    # Its overrides replace vLLM's, so an A100 has the 8,192 tokens of its memory tier.
    assert [chunk(hw) for hw in ("B200", "H100", "A100")] == [512, 8192, 8192]


@pytest.mark.parametrize(
    ("engines", "message"),
    [
        ([{"id": "a", "based_on": "vlm"}], "a.yaml: based_on is 'vlm': did you mean vllm"),
        ([{"id": "a", "based_on": "a"}], "a.yaml: based_on leads back to a"),
        ([{"id": "a", "based_on": "b"}, {"id": "b", "based_on": "a"}], "based_on leads back to a"),
        ([{"id": "a"}], "based_on: missing"),
        ([{"id": "a", "calibrated_as": "vllm", "version": "1"}], "graph_steps: missing"),
        ([{"id": "a", "based_on": "vllm", "overrides": {"blackwel": {}}}], "mean blackwell"),
        (
            [
                {
                    "id": "a",
                    "based_on": "vllm",
                    "earlier": [{"before": "0.1", "sizing": {"x": 1}, "released": "2025-01-01"}],
                }
            ],
            "unknown field x",
        ),
    ],
)
def test_a_bad_engine_is_refused_with_its_cause(engines, message, tmp_path):
    with pytest.raises(rooflab.RooflabError, match=message):
        load_catalog(folder_of(tmp_path, *engines))


def test_the_bundled_engines_in_their_older_form_bind_the_same_values():
    old, now = load_catalog(OLD / "with_sizing"), load_catalog()
    for before, after in zip(old.engines, now.engines, strict=True):
        assert before.variables() == after.variables()
        assert before.tables(now.architectures) == after.tables(now.architectures)


def test_the_first_release_s_engines_open_whole(tmp_path):
    old = yaml.safe_load((OLD / "first_release" / "vllm.yaml").read_text("utf-8"))
    old |= {"id": "mine", "assumed": ["blackwell_graph_cap", "runtime_mib"]}
    del old["dcp_by_a2a"]
    catalog = load_catalog([OLD / "first_release", folder_of(tmp_path, old)])
    mine = catalog.engine("mine")
    assert mine.model_dump(include={"overrides"}, exclude_defaults=True)["overrides"] == {
        "ampere": {"prefill_tokens": 2048},
        "blackwell": {"graph_cap": 1024, "all_to_all": "in_one_domain"},
    }
    assert (mine.based_on, mine.all_to_all, mine.runtime_mib) == ("vllm", "never", 3072)
    assert mine.assumed == ("overrides", "runtime_mib")
    # Such a spec takes its base's rules for memory, but the schema's default for other fields.
    assert (mine.sizing.fraction_of, mine.dcp_by_a2a) == ("total", True)
    first = ("sglang", "vllm", "trtllm")
    assert [catalog.engine(name).runtime_mib for name in first] == [2048, 3072, 3072]
