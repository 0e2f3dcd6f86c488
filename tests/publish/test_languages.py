"""Where a string is written decides who loads it."""

from collections import defaultdict
from dataclasses import replace

import pytest

from rooflab.errors import RooflabError
from rooflab.publish.languages import load_languages
from rooflab.publish.page_scripts import check_page_keys
from rooflab.publish.pages import MODEL_SEARCH, MY_SPECS, PAGES


@pytest.fixture(scope="module")
def english():
    return load_languages()[0]


def test_no_page_loads_the_text_of_the_command_line(english):
    files = {
        name
        for page in (*PAGES, MODEL_SEARCH, MY_SPECS)
        for part in (page, *page.later)
        for name in part.files
    }
    loaded = english.of_pages({None, *files})
    assert "cli.force" in english.strings
    assert [key for key in loaded if key.startswith(("cli.", "cli_", "command.", "error."))] == []


def test_every_visit_loads_neither_a_pages_text_nor_the_glosses(english):
    always = english.of_pages({None})
    assert "action.copied" in always
    assert "infer_kv.title" in english.of_pages({"infer_kv"}).keys() - always.keys()
    assert "term.hidden" in english.formula_terms().keys() - always.keys()


def test_a_comment_line_starts_a_named_piece_of_prose(english):
    assert english.prose["infer_kv"].startswith("## Reading this page")
    assert english.prose["infer_kv.engines"].startswith("## How engines manage the cache")
    assert "How engines" not in english.prose["infer_kv"] + english.prose["infer_kv.published"]


@pytest.mark.parametrize("key", ["about.post_norm.text", "box.input", "idle.weights_only"])
def test_the_build_names_the_text_that_a_block_kind_lacks(english, key):
    strings = {name: text for name, text in english.strings.items() if name != f"arch_module.{key}"}
    with pytest.raises(RooflabError, match=f"not defined: arch_module.{key}$"):
        check_page_keys(replace(english, strings=strings), defaultdict(str))
