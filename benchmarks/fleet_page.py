"""How soon `#infer/fleet` answers a link, beside the same search from a cold command."""

from __future__ import annotations

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import find_browser
from tests.browser.reader import Reader

MODELS = ("qwen35", "dsv3")
TRAFFIC = {"rate": "50", "workload": "chat", "prefix_share": "0.6", "max_ttft": "2"}
RUNS = 3

# The page is stale until the first answer so far, and partial until the last.
_STOPWATCH = """
globalThis.times = {};
new MutationObserver((changes) => {
    const page = changes[0].target;
    if (page.hasAttribute("data-stale")) return;
    times.first ??= performance.now();
    if (!page.hasAttribute("data-partial")) times.whole ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-stale", "data-partial"]});"""


class Waits(NamedTuple):
    first_s: float
    """From opening the link in a fresh profile, so it includes starting Python."""
    whole_s: float
    command_s: float


def _waits(browser: Browser, site: Path, question: dict[str, str]) -> Waits:
    reader = Reader(browser, f"{site.as_uri()}/", charts=True)
    reader.page.add_init_script(_STOPWATCH)
    reader.open(f"?{'&'.join(f'{name}={x}' for name, x in question.items())}#infer/fleet")
    times = reader.page.wait_for_function(
        "() => times.whole && times", polling=200, timeout=300_000
    ).json_value()
    reader.page.context.close()

    flags = [f"--{name.replace('_', '-')}={value}" for name, value in question.items()]
    start = time.perf_counter()
    command = [sys.executable, "-m", "rooflab", "fleet", *flags, "--json"]
    subprocess.run(command, check=True, capture_output=True)
    return Waits(times["first"] / 1000, times["whole"] / 1000, time.perf_counter() - start)


def fleet_page_waits(site: Path) -> dict[str, Waits]:
    """Medians by model, over the default GPUs. The page and the command take turns."""
    found = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        for model in MODELS:
            runs = [_waits(browser, site, {"model": model, **TRAFFIC}) for _ in range(RUNS)]
            found[model] = Waits(*map(median, zip(*runs, strict=True)))
        browser.close()
    return found
