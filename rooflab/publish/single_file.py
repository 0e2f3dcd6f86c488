"""The whole site as one HTML file: every page and language, with its scripts gzipped.

It leaves out the stored grids, because the tape fills the same ones.
`templates/js/single_file.js` unpacks it.
"""

from __future__ import annotations

import base64
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from markupsafe import Markup

from rooflab.publish.languages import Language
from rooflab.publish.linker import link
from rooflab.publish.reports.standalone import embedded, policy_for
from rooflab.publish.runtime.scripts import FOLDER as PYTHON
from rooflab.publish.scripts import gzipped
from rooflab.publish.templates import template
from rooflab.resources import data_dir

_BEFORE_BODY = re.compile(
    r"^<(?:link|script|meta http-equiv)\b.*\n(?=(?s:.*)</head>)", re.MULTILINE
)
_ALSO_ALLOWED = "worker-src blob:; connect-src https://huggingface.co"
"""As in `templates/index.html`: Python's worker, and a config.json that the reader asks for."""


def in_one_file(assets: Mapping[str, str], pages: list[tuple[Language, str]]) -> str:
    """From the site's files by path, and each language's page, English first."""
    icon = (
        f"data:image/svg+xml;base64,{base64.b64encode(assets['assets/icon.svg'].encode()).decode()}"
    )
    scripts = {name[:-3]: text for name, text in assets.items() if name.endswith(".js")}
    # Python's scripts are gzipped already, and large. Each waits in an element of its own.
    python = {name: Markup(text) for name, text in scripts.items() if name.startswith(PYTHON)}
    texts = {name: text for name, text in scripts.items() if name not in python}
    for language, html in pages:
        html = re.sub(r'"(?:\.\./)*assets/icon\.svg"', f'"{icon}"', _BEFORE_BODY.sub("", html))
        texts[language.page] = html
    with ThreadPoolExecutor() as threads:
        files = dict(zip(texts, threads.map(gzipped, texts.values()), strict=True))
    languages = [{"page": each.page, "tag": each.text("language.tag")} for each, _ in pages]
    start = link(data_dir("templates") / "js" / "single_file.js")
    return template("single_file.html", pages[0][0]).render(
        policy=f"{policy_for([start, *scripts.values()], 'wasm-unsafe-eval')}; {_ALSO_ALLOWED}",
        python=python,
        icon=icon,
        css=Markup(assets["assets/app.css"]),
        carried=embedded({"languages": languages, "files": files}),
        start=Markup(start),
    )
