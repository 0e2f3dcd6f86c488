"""How soon `#arch/module` answers a knob, with Plotly's redraw left out."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_browser
from tests.browser.reader import Reader

KNOBS = {
    "llama31_70b": "head_dim",
    "qwen35": "v_dim",
    "kimik3": "head_dim",
    "glm53f": "head_dim",
    "dsv41f": "head_dim",
}
"""A size of each model's first module."""
MOVES = 60

_NO_PLOTLY = """rooflab.receive("assets/plotly", null);
globalThis.Plotly = {react: async (plot) => { plot.on = () => {}; }};"""

# Drags along a slider. Each has a hidden size of its own, so that nothing comes from a cache.
_MOVE = """async ([name, moves]) => {
    const page = document.querySelector(".page:not([hidden])");
    const slider = page.querySelector(`[data-knob="${name}"] [type=range]`);
    const hidden = page.querySelector("[data-knob=hidden] input");
    const chart = page.querySelector(".chart");
    const {store} = rooflab.modules["state/store.js"];
    const {stepGrid} = rooflab.modules["estimate/grids.js"];
    const drawn = () => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if ("drawn" in chart.dataset) resolve(observer.disconnect());
        });
        observer.observe(chart, {attributes: true});
    });
    const times = [];
    for (let i = 0; i < moves; i++) {
        if (slider.value === slider.max || i === 0) {
            hidden.value = Number(hidden.value) + 128;
            hidden.dispatchEvent(new Event("change"));
            await drawn();
            slider.value = 0;
        }
        const before = store.state.spec;
        slider.stepUp();
        const start = performance.now();
        slider.dispatchEvent(new Event("input"));
        page.offsetHeight;
        const headline = performance.now() - start;
        if (store.state.spec === before) continue;
        await drawn();
        const trail = performance.now() - start;
        await stepGrid(store.question, store.question.basis);
        times.push([headline, trail, headline + performance.now() - start - trail]);
    }
    return times;
}"""


def knob_seconds(site: Path) -> dict[str, dict[str, float]]:
    """By model, the median time from a move to each result.

    `headline` is the page's figures and kernel table, laid out. `trail` is the roofline handed to
    Plotly, after waiting for a frame. `grid` is `headline` plus the batch x context grid that other
    pages' curves read.
    """
    found = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        for model, size in KNOBS.items():
            reader = Reader(browser, f"{site.as_uri()}/", charts=True)
            reader.page.route("**/assets/plotly.js*", lambda route: route.fulfill(body=_NO_PLOTLY))
            reader.open(f"?model={model}#arch/module").find("[data-drawn]").wait_for()
            medians = np.median(reader.page.evaluate(_MOVE, [size, MOVES]), axis=0) / 1000
            found[model] = dict(zip(("headline", "trail", "grid"), medians.tolist(), strict=True))
            reader.page.context.close()
            if reader.faults:
                raise SystemExit("\n".join(reader.faults))
        browser.close()
    return found
