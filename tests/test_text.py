"""Nouns agree with the counts before them."""

import re

import pytest

from rooflab.text import english, fill, say


@pytest.mark.parametrize(
    ("count", "text"),
    [(1, "1 row is"), ("1", "1 row is"), (0, "0 rows are"), (21, "21 rows are")],
)
def test_only_a_count_of_one_takes_the_first_form(count, text):
    assert fill("{count} {row is|rows are}", {"count": count}) == text


def test_each_noun_follows_its_own_count():
    pools = {"arrangement": "A", "layout": "dp1", "trainer": 1}
    assert "1 replica on 8 GPUs;" in say("cli.rl.pools", replicas=1, rollout=8, **pools)
    assert "1 replica on 1 GPU;" in say("cli.rl.pools", replicas=1, rollout=1, **pools)


def test_a_value_is_never_read_as_a_choice():
    assert fill("{name} {row|rows}", {"name": "{a|b}"}) == "{a|b} rows"


def test_no_english_text_puts_a_counted_noun_in_the_plural_alone():
    texts = "\n".join(english().values())
    nouns = "|".join(set(re.findall(r"\|([\w-]+s)\}", texts)))
    # A limit is never 1, a format is no count, and `8 × 1 tokens` is a product.
    bare = rf"(?<!× )\{{(?!limit|format)\w+\}} (?:{nouns})\b(?!/)"
    assert "GPUs" in nouns
    assert re.findall(bare, texts) == []
