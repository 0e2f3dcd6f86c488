"""The search index: the headings and prose of every page, one script per language."""

from __future__ import annotations

from collections.abc import Mapping
from html.parser import HTMLParser

from rooflab.publish.languages import Language
from rooflab.publish.pages import PAGES
from rooflab.publish.scripts import Files, data_script

_PASSAGES = {"h1", "h2", "h3", "p", "li", "tr", "pre"}
"""templates/pages/learn_search/page.js finds a passage again among the same elements."""


class _Passages(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[str, str]] = []
        self._open: list[list[str]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _PASSAGES:
            self._open.append([])

    def handle_data(self, data: str) -> None:
        if self._open:
            self._open[-1].append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in _PASSAGES and (text := " ".join("".join(self._open.pop()).split())):
            self.found.append((tag, text))


def passages(html: str) -> list[tuple[str, str]]:
    """Each heading, paragraph, item and row that has text, as its tag and that text."""
    parser = _Passages()
    parser.feed(html)
    return parser.found


def search_script(language: Language, frames: Mapping[str, str]) -> Files:
    index = [
        {
            "route": page.route,
            "tab": language.text(f"tab.{page.tab}"),
            "title": language.text(f"{page.slug}.title"),
            "keywords": language.strings.get(f"{page.slug}.keywords", ""),
            "passages": passages(frames[page.slug]),
        }
        for page in PAGES
    ]
    return data_script(f"assets/search.{language.code}", index)
