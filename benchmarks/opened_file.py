"""How soon a page answers a file that it hands to Python: the first one, and later ones."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import find_browser
from tests.browser.reader import Reader

ROOT = Path(__file__).parents[1]
FILES = [
    ROOT / "docs/examples/config.json",
    ROOT / "docs/examples/toy_moe.yaml",
    ROOT / "specs/models/kimik3.yaml",
    ROOT / "docs/examples/config.json",
]
VISITS = 3

# From the drop until the answer is painted. No drag comes first, so Python has no head start.
_DROP = """([name, text]) => new Promise((resolve) => {
    const started = performance.now();
    const answered = () => setTimeout(() => resolve((performance.now() - started) / 1000));
    new MutationObserver(() => requestAnimationFrame(answered))
        .observe(document.querySelector(".model-import .understood"), {childList: true});
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    setTimeout(() => resolve(Infinity), 120_000);
})"""


@dataclass(frozen=True)
class Waits:
    first_s: float
    later_s: float
    """The longest among the later files."""


def _visit(browser: Browser, page: Path) -> list[float]:
    reader = Reader(browser, f"{page.parent.as_uri()}/", charts=True)
    reader.open(f"{page.as_uri()}#arch/model").read_through()
    seconds = [
        reader.page.evaluate(_DROP, [path.name, path.read_text(encoding="utf-8")]) for path in FILES
    ]
    reader.page.context.close()
    return seconds


def opened_file_waits(page: Path) -> Waits:
    """Medians over visits to `index.html` or `rooflab.html` on disk, each in a new profile."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        visits = [_visit(browser, page) for _ in range(VISITS)]
        browser.close()
    return Waits(median(each[0] for each in visits), median(max(each[1:]) for each in visits))
