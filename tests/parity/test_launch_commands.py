"""The page writes the launch commands that `rooflab plan` does."""

import pytest

import rooflab


@pytest.mark.parametrize(
    "asked",
    [
        {"model": "gptoss_120b", "weights": "fp8"},
        {"model": "llama2_70b", "isl": 8192, "engine": "vllm"},
        {"model": "llama31_8b", "drafter": "mtp"},
    ],
)
def test_the_page_gives_the_same_command_or_none(visit, asked):
    asked = {**asked, "gpus": 2}
    link = "&".join(f"{name}={value}" for name, value in asked.items())
    reader = visit(f"?{link}#infer/deploy")
    assert reader.report()["launch"] == rooflab.plan(**asked).to_dict()["launch"]
