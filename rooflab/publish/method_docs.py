"""The site's method page as files of `docs/`, to read in the repository. Run it to write them."""

from __future__ import annotations

import re
from pathlib import Path

from rooflab.publish.languages import load_languages

FILES = {"en": "method.md", "zh": "method.zh.md"}
_LINK_IN_THE_SITE = re.compile(r"\[([^][]+)\]\([?#][^)]*\)")


def method_docs() -> dict[str, str]:
    """By file name, the text with its figures filled in, and without links that need the site."""
    return {
        FILES[language.code]: (
            "<!-- `python -m rooflab.publish.method_docs` writes this file from content/. -->\n"
            f"# {language.text('appendix_method.title')}\n\n"
            + _LINK_IN_THE_SITE.sub(r"\1", language.markdown("appendix_method"))
        )
        for language in load_languages()
        if language.code in FILES
    }


if __name__ == "__main__":
    for name, text in method_docs().items():
        Path("docs", name).write_text(text, encoding="utf-8")
