"""How closely charts follow a slider, against Plotly redrawing the same figures by itself."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_browser
from tests.browser.reader import Reader

SLIDERS = (
    ("infer/step", "batch", "roofline"),
    ("infer/step", "context", "curves_batch"),
    ("hw/compare", "batch", "speedup"),
    ("overview", "batch", "roofline"),
    ("infer/serve", "concurrency", "serve_tpot_s"),
    ("train/step", "seq", "roofline"),
    ("rl/step", "prompts", "drain"),
)
"""A page, a slider, and the chart to scroll to."""
MOVES = 8
ROUNDS = 2

_DRAG = """async ([name, moves]) => {
    const slider = document.querySelector(`[data-input="${name}"] [type=range]`);
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const {react} = Plotly;
    const [ours, redraws] = [[], []];
    let drawn;
    Plotly.react = async (plot, ...figure) => {
        redraws.at(-1).push([plot, JSON.stringify(figure)]);
        await react(plot, ...figure);
        drawn = painted().then(() => performance.now());
    };
    const stale = () => [...document.querySelectorAll(".chart:not([data-drawn])")];
    const behind = () => stale().some((chart) => {
        const {top, bottom} = chart.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
    });
    const rest = () => new Promise((done) => setTimeout(done, 400));
    slider.value = 0;
    for (let i = 0; i < moves; i++) {
        await rest();
        redraws.push([]);
        slider.stepUp();
        const start = performance.now();
        slider.dispatchEvent(new Event("input"));
        while (behind()) await painted();
        const count = redraws[i].length;
        ours.push([await drawn - start, count]);
    }
    await rest();
    Plotly.react = react;
    const times = [];
    for (const [i, [time, count]] of ours.entries()) {
        const figures = redraws[i].slice(0, count)
            .map(([plot, text]) => [plot, ...JSON.parse(text)]);
        await rest();
        const start = performance.now();
        for (const figure of figures) await react(...figure);
        await painted();
        times.push([time, performance.now() - start]);
    }
    return times.slice(2);
}"""


def slider_seconds(site: Path) -> dict[str, tuple[float, float]]:
    """By page and slider, the median time until the charts in view are painted: ours, then bare.

    Ours starts at the slider's event, so it includes the page's figures and tables. The bare time
    is `Plotly.react` on the figures that the same move produced. A first round is not counted:
    Plotly remembers the size of each label, so whichever side drew it first would pay for both.
    """
    found = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        for route, name, chart in SLIDERS:
            reader = Reader(browser, f"{site.as_uri()}/", charts=True).open(f"#{route}")
            reader.chart(chart)
            rounds = [reader.page.evaluate(_DRAG, [name, MOVES]) for _ in range(1 + ROUNDS)]
            ours, bare = np.median(np.concatenate(rounds[1:]), axis=0) / 1000
            found[f"`#{route}`, {name}"] = (float(ours), float(bare))
            reader.page.context.close()
            if reader.faults:
                raise SystemExit("\n".join(reader.faults))
        browser.close()
    return found
