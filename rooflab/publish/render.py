"""Render one language's page."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Sequence
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from rooflab.publish.charts.step import COMMON_FIGURES
from rooflab.publish.charts.style import in_language
from rooflab.publish.languages import Language
from rooflab.publish.pages import PAGES
from rooflab.resources import data_dir


def computed_keys(data: dict[str, Any]) -> Iterator[str]:
    """The translation keys that the script builds from the bundle."""
    outputs = data["outputs"]
    yield from (f"kernel.{kernel['name']}" for kernel in outputs["kernels"])
    yield from (f"finding.{finding['code']}" for finding in outputs["findings"])
    yield from (f"finding.{finding['code']}" for finding in outputs["serve"]["findings"])
    yield from (f"part.{name}" for parts in outputs["serve"]["parts"].values() for name in parts)
    for prefix, names in (
        ("kernel", outputs["waits"]),
        ("effect", outputs["waterfall"]),
        ("no_effect", outputs["matters"]),
        ("class", data["classes"]),
        ("resource", data["resources"]),
        ("input", {flag for flags in data["flags"].values() for flag in flags}),
        ("kind", data["kinds"]),
        ("format", (*data["weightFormats"], *data["cacheFormats"])),
    ):
        yield from (f"{prefix}.{name}" for name in names)


class _Compiled(jinja2.BytecodeCache):
    """Lets every language share a template's code. Jinja notices when its source changes."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def template(name: str, language: Language) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(data_dir("templates")),
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals |= {"t": language.text, "prose": language.html}
    return environment.get_template(name)


def render(language: Language, languages: Sequence[Language], stamp: str) -> str:
    """`stamp` changes with the assets, so that a browser never mixes two builds."""
    root = "../" * language.page.count("/")
    strings = language.of_pages([None])
    return template("index.html", language).render(
        language=language,
        languages=[(other, posixpath.join(root, other.page)) for other in languages],
        root=root,
        stamp=stamp,
        pages=PAGES,
        tabs={page.tab: [p for p in PAGES if p.tab == page.tab] for page in PAGES},
        local={
            "code": language.code,
            "root": root,
            "stamp": stamp,
            "strings": strings,
            "figures": in_language(COMMON_FIGURES, language.text),
        },
    )
