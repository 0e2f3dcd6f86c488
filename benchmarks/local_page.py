"""How soon `#infer/local` lists the models that run, after a change of machine."""

from __future__ import annotations

from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_browser
from tests.browser.reader import Reader

MACHINES = ("hw=RTX3060", "hw=M4Max&engine=mlx", "hw=RTX3090&gpus=4&min_speed=20")
MEMORY_GIB = (16, 24, 48)

_TIMED = """(memory) => new Promise((resolve) => {
    const list = document.querySelector("[data-slot=models]");
    const start = performance.now();
    let [last, longest, done] = [start, 0, false];
    const tick = () => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
        if (done) resolve([(done - start) / 1000, longest / 1000]);
        else setTimeout(tick);
    };
    new MutationObserver(() => done ||= performance.now()).observe(list, {childList: true});
    rooflab.modules["state/store.js"].store.update({memory});
    tick();
})"""


def list_waits(site: Path) -> dict[str, tuple[float, float]]:
    """By link, the median wait for the list, and for the main thread meanwhile."""
    found = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        for query in MACHINES:
            reader = Reader(browser, f"{site.as_uri()}/").open(f"?{query}#infer/local")
            reader.find('[data-slot="machines"] table').wait_for()
            reader.find('[data-slot="models"] table').wait_for()
            runs = [reader.page.evaluate(_TIMED, memory) for memory in MEMORY_GIB]
            found[query] = median(run[0] for run in runs), median(run[1] for run in runs)
            reader.page.context.close()
        browser.close()
    return found
