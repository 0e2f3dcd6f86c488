"""Auto chooses the same layout in the browser and in Python."""

import itertools
import random
from urllib.parse import urlencode

import pytest

import rooflab
from rooflab.catalog import load_catalog


def test_every_model_agrees_on_its_default_layout(visit):
    catalog, reader = load_catalog(), visit("#infer/step")
    for model, gpu in zip(catalog.models, itertools.cycle(catalog.gpus)):
        reader.choose("model", model.id)
        reader.choose("hw", gpu.id)
        expected = rooflab.infer(model.id, gpu.id)
        assert reader.figures()["step_s"] == pytest.approx(expected.step_s, rel=1e-9, abs=0)
        assert expected.layout in reader.find('[data-slot="tiles"]').inner_text()


@pytest.mark.parametrize(
    ("route", "ask", "settings"),
    [
        (
            "infer/step",
            rooflab.infer,
            {"model": "dsv3", "context": "1m", "batch": 1, "engine": "trtllm"},
        ),
        ("infer/step", rooflab.infer, {"model": "kimik3", "hw": "RTX4090"}),
        ("infer/serve", rooflab.serve, {"model": "qwen3_235b", "concurrency": 512, "isl": "8k"}),
        ("infer/spec", rooflab.speculate, {"batch": 256, "context": 1024}),
    ],
)
def test_the_browser_chooses_as_the_command_line_does(visit, route, ask, settings):
    query = "&".join(f"{name}={value}" for name, value in settings.items())
    assert visit(f"?{query}#{route}").report()["layout"] == ask(**settings).layout


@pytest.mark.parametrize(("ask", "figure"), [("train", "step_s"), ("rl", "iteration_s")])
def test_the_page_and_python_choose_alike(visit, ask, figure):
    reader, pick = visit(sketch=True), random.Random(ask).choice
    for _ in range(3):
        question = {
            "model": pick(("llama31_8b", "llama31_70b", "qwen3_30b", "gptoss_120b", "dsv32")),
            "hw": pick(("H100", "B200")),
            "framework": pick(("megatron", "torchtitan")),
            "tuning": pick(("full", "lora")),
            "seq" if ask == "train" else "max_response": pick((4096, 65536)),
            **pick(({}, {}, {"gpus": 24}, {"gpus": 64})),
            **pick(({}, {"micro_batch": 2} if ask == "train" else {"placement": "separate"})),
        }
        reader.show(f"?{urlencode(question)}#{ask}/step")
        expected = getattr(getattr(rooflab, ask)(**question), figure)
        assert reader.figures()[figure] == pytest.approx(expected, rel=1e-9), question
