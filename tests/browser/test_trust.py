"""What an answer says that it rests on, and where it warns."""

import base64
import json

import rooflab
from rooflab.catalog import load_catalog
from rooflab.catalog.calibration import evidence
from rooflab.measurements.bundled import bundled
from rooflab.publish.schema import editable


def note(reader, link):
    reader.show(link)
    return reader.find('[data-slot="basis"]').inner_text()


def test_an_answer_says_what_it_rests_on(visit):
    reader = visit(sketch=True)
    timings = sum(int(row["rows"]) for row in evidence("kernels") if row["gpu"] == "H200")
    atom = [row.values["gpu"] for row in bundled("serving_amd") if row.values["engine"] == "atom"]
    for settings, kind, words in (
        ({"hw": "H200"}, "runs_and_kernels", f"rests on {timings:,} kernel timings and"),
        (
            {"hw": "MI355X", "engine": "atom"},
            "runs",
            f"{atom.count('MI355X')} serving runs of ATOM",
        ),
        ({"hw": "H200", "layout": "tp1pp2"}, "other_layouts", "none has a layout of this kind"),
        ({"hw": "GB300"}, "kernels", "on no serving run of SGLang"),
        ({"hw": "H20"}, "other_gpus", "extrapolated Nothing was measured on H20"),
    ):
        query = "&".join(f"{name}={value}" for name, value in settings.items())
        shown = note(reader, f"?model=llama31_8b&{query}#infer/step")
        assert words in shown
        assert shown.count("rests on") == 1
        assert shown.count("range is") <= 1
        found = rooflab.infer(model="llama31_8b", **settings)
        assert reader.report()["rests_on"] == found.rests_on == kind
        assert ("extrapolated" in shown) == found.extrapolated
    assert "rests on" in note(reader, "#infer/spec")
    assert "rests on" not in note(reader, "?src=ideal#infer/step")
    assert "rests on" not in note(reader, "#train/step")


def test_an_engine_of_another_vendor_is_priced_with_a_warning(visit):
    reader = visit(sketch=True)
    for route in ("infer/step", "infer/serve", "infer/spec", "rl/step"):
        shown = note(reader, f"?hw=MI355X&engine=trtllm#{route}")
        assert "TensorRT-LLM does not run on MI355X" in shown
    assert "does not run" not in note(reader, "?hw=MI355X&engine=trtllm#train/step")
    shown = note(reader, "?hw=MI355X&engine=atom#hw/compare")
    assert "ATOM does not run on H100" in shown
    assert "does not run on MI355X" not in shown
    marked = reader.find(".matrix thead th:has-text('unsupported')").all_inner_texts()
    assert {"H100", "MI355X"} & {text.split()[0] for text in marked} == {"H100"}


def test_a_gap_that_only_the_corrections_explain_is_named(visit, tmp_path):
    """An H100 with another GPU's efficiencies, and with more or less than the H100's datasheet."""
    reader, h100 = visit(sketch=True), editable(load_catalog().gpu("H100"))

    def compared(**changes):
        text = json.dumps({**h100, "id": "mine", "name": "Mine", **changes})
        (saved := tmp_path / f"{len(list(tmp_path.iterdir()))}.yaml").write_text(text)
        token = base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")
        reader.show(f"?model=llama31_8b&layout=tp1&gpu_spec={token}&vs=H100#hw/compare")
        answers = [rooflab.infer("llama31_8b", hw, layout="tp1") for hw in (saved, "H100")]
        return answers, reader.find("[data-correction]").all_inner_texts()

    def step_s(like):
        return compared(calibrated_as=like)[0][0].step_s

    slowest = max(("A100", "L40S", "MI300X"), key=step_s)
    (mine, other), [remark] = compared(calibrated_as=slowest, scale_up_gb_s=100)
    assert remark.startswith("Mine")
    assert ("within" in remark) == (mine.ranges["step_s"]["low"] <= other.step_s)
    assert compared(calibrated_as=slowest, memory_gb_s=3000)[1] == []
    assert compared(calibrated_as=slowest, architecture="ada")[1] == []
    assert compared(calibrated_as="H100")[1] == []
