"""The planner's page finds what `rooflab plan` does."""

import pytest

from parity.compare import approximately, copied_command, leaves

LINKS = [
    "",
    "model=dsv3&isl=32k&vs=B200",
    "model=llama31_70b&hw=H100&layout=tp8&isl=8192&max_ttft=0&min_length_ratio=1&chunk=4k",
    "model=qwen3_32b&hw=A100&gpus=1&isl=16k&min_speed=5&layout=tp8",
    "gpus=2&engine=vllm&prefill_mode=separate",
    "model=dsv3&isl=32k&vs=B200&layout=dp8ep8&concurrency=5&batch=3",
    "gpus=6&engine=vllm&min_speed=90&max_ttft=0.3&price=2.25&kv=fp8&memory_fraction=0.85"
    "&src=ideal&drafter=eagle3",
    "model=llama31_405b&hw=H100&gpus=4&engine=trtllm&vs=B300&min_speed=12.5",
    "model=qwen3_32b_fp8&gpus=4&isl=16&osl=16384&min_speed=80",
    "model=qwen3_32b&gpus=2&isl=48k&osl=1",
]


def without_reasons(found):
    """Python and JavaScript write a round figure in a sentence with different trailing zeros."""
    return {path: value for path, value in found.items() if not path.endswith("/why")}


@pytest.mark.parametrize("link", LINKS)
def test_the_page_and_its_copied_command_agree(visit, link):
    reader = visit(f"?{link}#infer/deploy")
    assert reader.notices() == []
    expected = copied_command(reader)
    found = without_reasons(leaves(reader.report()))
    assert found == without_reasons(approximately(expected, rel=1e-8))
    known = {**next(iter(expected["candidates"]), {}), **(expected["vs"] or {})}
    figures = reader.figures()
    assert figures == pytest.approx({name: known[name] for name in figures})
    assert ("users" in figures) == bool(expected["candidates"])
