"""A language is `locales/<code>.yaml` and the folder `content/<code>/`, checked against English."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from markupsafe import Markup

from rooflab.errors import RooflabError
from rooflab.publish.prose import prose_html
from rooflab.publish.prose_figures import prose_figures
from rooflab.resources import data_dir
from rooflab.text import PLACEHOLDER, YAML_LOADER, fill, flattened

REFERENCE = "en"
_COMMAND_LINE_ONLY = ("cli.", "command.", "error.")
_USED_IN_SCRIPTS = re.compile(r"""\b(?:t|phrase)\(\s*"([\w.]+)\"""")


@dataclass(frozen=True)
class Language:
    code: str
    strings: dict[str, str]
    prose: dict[str, str]
    """Markdown by file name."""
    homes: dict[str, str]
    """For a string in `pages/`, its file's name. Only the pages that name the file load it."""

    @property
    def page(self) -> str:
        return "index.html" if self.code == REFERENCE else f"{self.code}/index.html"

    def of_pages(self, files: Collection[str | None]) -> dict[str, str]:
        """The strings for the browser in some files of `pages/`; for None, those outside it."""
        return {
            key: text
            for key, text in self.strings.items()
            if self.homes.get(key) in files and not key.startswith(_COMMAND_LINE_ONLY)
        }

    def text(self, key: str, /, **values: object) -> str:
        if key not in self.strings:
            raise RooflabError(f"locales/{self.code}.yaml: {key} is used but not defined: add it")
        return fill(self.strings[key], values)

    def markdown(self, name: str) -> str:
        """With its figures filled in."""
        if name not in self.prose:
            raise RooflabError(f"content/{self.code}/{name}.md is used but missing: add it")
        text, figures = self.prose[name], prose_figures(name)
        for missing in sorted(set(PLACEHOLDER.findall(text)) - figures.keys()):
            where = f"content/{self.code}/{name}.md"
            raise RooflabError(f"{where}: {{{missing}}} is not in specs/prose/{name}.yaml: add it")
        return PLACEHOLDER.sub(lambda match: figures[match[1]], text)

    def html(self, name: str) -> Markup:
        return Markup(prose_html(self.markdown(name)))


def _check_text(path: Path, tree: object, keys: tuple[str, ...] = ()) -> None:
    """YAML reads a blank, `no` or `[a]` as something that would show as None, False or a list."""
    if isinstance(tree, dict):
        for key, value in tree.items():
            _check_text(path, value, (*keys, str(key)))
    elif not keys:
        raise RooflabError(f"{path}: write it as `key: text` lines")
    elif not isinstance(tree, str):
        raise RooflabError(f"{path}: {'.'.join(keys)} is not text: give it some, in quotes")


def _read(locale: Path, content: Path) -> Language:
    strings: dict[str, str] = {}
    homes: dict[str, str] = {}
    for path in (locale, *sorted(content.rglob("*.yaml"))):
        try:
            tree = yaml.load(path.read_text(encoding="utf-8-sig"), YAML_LOADER)
        except (yaml.YAMLError, UnicodeDecodeError) as error:
            raise RooflabError(f"{path}: not valid UTF-8 YAML: {error}") from None
        _check_text(path, tree)
        found = dict(flattened(tree))
        for key in sorted(found.keys() & strings.keys()):
            raise RooflabError(f"{path}: {key} is already defined in another file: remove one")
        strings |= found
        if path.parent == content / "pages":
            homes |= dict.fromkeys(found, path.stem)
    prose = {p.stem: p.read_text(encoding="utf-8-sig") for p in sorted(content.glob("*.md"))}
    return Language(locale.stem, strings, prose, homes)


def _differences(language: Language, reference: Language) -> Iterator[str]:
    for key, text in reference.strings.items():
        if key not in language.strings:
            yield f"{key} is missing"
        elif (wanted := set(PLACEHOLDER.findall(text))) != set(
            PLACEHOLDER.findall(language.strings[key])
        ):
            yield f"{key} must have exactly the placeholders {sorted(wanted)}"
        elif language.homes.get(key) != reference.homes.get(key):
            yield f"{key} must be in the same file as in English"
    yield from (
        f"{key} is not a key in English" for key in language.strings if key not in reference.strings
    )
    yield from (f"{name}.md is missing" for name in reference.prose if name not in language.prose)


def load_languages() -> list[Language]:
    """Every language, English first. One that is not complete stops the build."""
    paths = sorted(data_dir("locales").glob("*.yaml"), key=lambda p: (p.stem != REFERENCE, p.stem))
    languages = [_read(path, data_dir("content") / path.stem) for path in paths]
    for language in languages[1:]:
        if problems := list(_differences(language, languages[0])):
            more = f"; and {len(problems) - 10} more" if len(problems) > 10 else ""
            where = f"locales/{language.code}.yaml and content/{language.code}/"
            raise RooflabError(f"{where}: {'; '.join(problems[:10])}{more}")
    return languages


def check_keys(
    language: Language, script: str, computed: Iterable[str], files: Iterable[str] = ()
) -> None:
    """Every key that the script spells out, or that it builds from data, must be defined.

    `files` are those of `pages/` that are loaded with the script.
    """
    known = language.of_pages({None, *files})
    missing = sorted({*_USED_IN_SCRIPTS.findall(script), *computed} - known.keys())
    if missing:
        raise RooflabError(
            f"locales/{language.code}.yaml: used but not defined: {', '.join(missing)}"
        )
