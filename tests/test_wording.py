"""Rates in the English text say "per"."""

import re
from pathlib import Path

import pytest

from rooflab.text import text_files

ROOT = Path(__file__).parents[1]
_AMOUNT = r"\w+/s|FLOPs?|bytes|bits|tokens|requests|operations|[kMGT]i?B|[mµ]s|\$[\d.]+|\{\w+\}"
_UNIT = "GPU|user|token|byte|second|hour|step|sequence|layer|rank|node|replica|tick"
# "the tokens a step reads" is a clause, so a rate is one that no verb follows.
_ENDS = r"(?=\s*(?:[^\w\s'’]|$)|\s+(?:a|an|and|or|at|in|on|for|of|with|from|to|is|are|over)\b)"
RATE_WITHOUT_PER = re.compile(
    rf"(?<!\w)(?:{_AMOUNT})\s+an?\s+(?:{_UNIT}){_ENDS}", re.IGNORECASE | re.MULTILINE
)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("label: Tokens/s a GPU", True),
        ("the most tokens a second a GPU first", True),
        ("about 2 FLOPs a\nbyte, so", True),
        ("{price} a GPU-hour", True),
        ("tokens/s per GPU", False),
        ("the bytes a step reads", False),
    ],
)
def test_a_rate_is_told_from_a_clause(text, found):
    assert bool(RATE_WITHOUT_PER.search(text)) == found


def test_the_interface_and_the_docs_write_rates_with_per():
    paths = [*text_files("en"), ROOT / "README.md", *ROOT.glob("docs/*.md")]
    found = {path.name: RATE_WITHOUT_PER.findall(path.read_text("utf-8")) for path in paths}
    assert {name: rates for name, rates in found.items() if rates} == {}
