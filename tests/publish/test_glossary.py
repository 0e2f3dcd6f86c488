"""Every name that a formula can show is explained."""

import pytest

from rooflab.publish.bundle import core_tape
from rooflab.publish.languages import load_languages
from rooflab.publish.pages import PAGES

GROUPS = ("term", "kernel", "kind", "dim", "input", "figure")
"""Where `gloss` of templates/js/widgets/dialog.js looks."""


@pytest.fixture(scope="module")
def languages():
    return load_languages()


def shown_names(tape):
    """A formula prints neither the condition of a branch nor the indices into a table."""
    nodes = tape["nodes"]
    arguments = {i - step for i, node in enumerate(nodes) for step in distances(node)}
    shown = set(range(len(nodes))) - arguments
    shown |= {i for i, node in enumerate(nodes) if node[0] == "named"}
    shown |= {i for frame in tape["frames"] for i in frame.values()}
    shown |= {weight for _, passes in tape["passes"] for weight, _ in passes}
    names = {"layers"}
    for i, node in reversed(list(enumerate(nodes))):
        if i not in shown:
            continue
        if node[0] in ("named", "variable", "field", "lookup"):
            names.add(node[-1][0] if node[0] == "named" else node[-1])
        if node[0] != "lookup":
            shown |= {i - step for step in distances(node)[node[0] == "where" :]}
    return names


def distances(node):
    op, *rest = node
    return [] if op == "const" else rest[:1] if op == "at" else [x for x in rest if type(x) is int]


@pytest.mark.parametrize(
    "page", [x for page in PAGES for x in (page, *page.later)], ids=lambda page: page.route
)
def test_every_name_in_a_formula_has_a_gloss(page, languages):
    tape = core_tape()[0].copy()
    tape.add(page.outputs())
    names = shown_names(tape.to_json())
    assert names > {"batch", "hidden", "experts_touched"}
    for language in languages:
        strings = language.of_pages([None, *page.files]) | language.formula_terms()
        bare = [
            name
            for name in sorted(names)
            if not any(f"{group}.{name}" in strings for group in GROUPS)
            and f"term.{name.rpartition('.')[2]}" not in strings
            and f"term_ending.{name.rpartition('_')[2]}" not in strings
        ]
        assert bare == [], language.code
