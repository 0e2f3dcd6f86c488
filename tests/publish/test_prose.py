"""Prose quotes computed figures, and wraps without parting a number from its unit."""

from pathlib import Path

import pytest

import rooflab
from rooflab.errors import RooflabError
from rooflab.publish.languages import Language, load_languages
from rooflab.publish.method_docs import method_docs
from rooflab.publish.prose import prose_html
from rooflab.publish.prose_figures import prose_figures
from rooflab.text import PLACEHOLDER, quantity


def test_a_number_keeps_its_unit_except_in_code():
    html = prose_html("2.04\nµs of 18.4 GB，4.8 TB/s in 8 steps on 2 GB200, `850 ms`")
    assert html.replace("\u00a0", "~") == (
        "<p>2.04~µs of 18.4~GB，4.8~TB/s in 8 steps on 2 GB200, <code>850 ms</code></p>"
    )


def test_each_line_of_code_is_an_element_and_stays_text():
    assert prose_html("```\na = 1 ms\nb < a\n```") == (
        "<pre><code><span>a = 1 ms\n</span><span>b &lt; a\n</span></code></pre>"
    )


def test_the_method_quotes_what_the_commands_compute():
    step = rooflab.infer("llama31_70b", "H100", layout="tp16", basis="operator")
    # 989 TFLOP/s over 4.8 TB/s; 2 x 80 + 1 all-reduces, of 32 x 8,192 x 2 B each.
    by_hand = {"ridge": "206", "reduces": "161", "reduce_bytes": "524 kB", "certain_1": "2"}
    assert by_hand.items() <= prose_figures("appendix_method").items()
    for language in load_languages():
        assert quantity(step.step_s, "s") in language.markdown("appendix_method")


def test_every_language_quotes_every_figure_of_its_text():
    for language in load_languages():
        for name, text in language.prose.items():
            assert set(PLACEHOLDER.findall(text)) == prose_figures(name).keys(), (
                language.code,
                name,
            )


def test_a_figure_that_nothing_computes_stops_the_build():
    language = Language("en", {}, {"appendix_method": "It takes {guess}."}, {})
    with pytest.raises(RooflabError, match=r"\{guess\} is not in specs/prose/appendix_method.yaml"):
        language.html("appendix_method")


def test_the_method_in_the_docs_is_the_sites():
    for name, text in method_docs().items():
        written = (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")
        assert written == text, "run python -m rooflab.publish.method_docs"
