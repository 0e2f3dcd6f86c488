"""A route trace of a million rows: packing it, opening its page, and scrolling there."""

from __future__ import annotations

import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

import rooflab
from rooflab.profiles.expert_routing.synthetic import synthetic
from rooflab.publish.reports.expert_routing import write_viewer
from tests.browser.chromium import find_browser

ROWS = 1_000_000
LAYERS, TOP_K, FRAMES = 48, 8, 120

# Timed in the page, since the driver cannot look while Plotly loads.
_OPENED = """const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-slot=rows] td")) return;
    observer.disconnect();
    requestAnimationFrame(() => globalThis.opened = performance.now() / 1000);
});
observer.observe(document, {childList: true, subtree: true});"""

# Every frame jumps to another part of the trace, so nothing that was drawn can be kept.
_SCROLL = """async ([slot, frames]) => {
    const scroller = document.querySelector(`[data-slot=${slot}] .route-scroller`);
    scroller.scrollIntoView({block: "center"});
    await new Promise((resolve) => setTimeout(resolve, 500));
    const times = [];
    for (let i = 0; i <= frames; i++) {
        scroller.scrollTop = scroller.scrollHeight * i / frames;
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, i) => (time - times[i]) / 1000);
}"""


@dataclass(frozen=True)
class Costs:
    csv_bytes: int
    page_bytes: int
    packing_s: float
    """CPU time to read the file and write the page."""
    open_s: float
    """Until the matrix and the rows are on screen."""
    frame_s: dict[str, list[float]]
    """The median and 95th percentile of the time between frames, by the view that scrolls."""
    work_s: dict[str, float]
    """The main thread's CPU time for one frame."""


def write_trace(path: Path, rows: int) -> None:
    """Synthetic, with weights of six digits as the engine writes them."""
    steps = -(-rows // (LAYERS * TOP_K))
    trace, _ = synthetic(bias=1.75, steps=steps, prompt=0, layers=LAYERS, top_k=TOP_K)
    weights = np.random.default_rng(0).random(len(trace.token))
    columns = trace.columns | {"weight": weights}
    header = f"# n_expert={trace.experts}\n{','.join(columns)}"
    formats = ",".join("%.6g" if name == "weight" else "%d" for name in columns)
    np.savetxt(path, np.column_stack([*columns.values()]), formats, header=header, comments="")


def route_costs(rows: int = ROWS) -> Costs:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        trace, out = Path(folder) / "large.route.csv", Path(folder) / "large.html"
        write_trace(trace, rows)
        start = time.process_time()
        write_viewer(rooflab.route(trace), out)
        packing_s = time.process_time() - start

        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.add_init_script(_OPENED)
        page.goto(out.as_uri(), wait_until="commit")
        page.wait_for_selector("[data-slot=rows] td")
        for chart in page.locator(".chart:visible").all():
            chart.scroll_into_view_if_needed()
            chart.and_(page.locator("[data-drawn]")).wait_for(timeout=120_000)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def worked_s() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

        frame_s, work_s = {}, {}
        for view in ("matrix", "rows"):
            start = worked_s()
            frames = page.evaluate(_SCROLL, [view, FRAMES])
            work_s[view] = (worked_s() - start) / FRAMES
            frame_s[view] = np.quantile(frames, [0.5, 0.95]).tolist()
        open_s = page.evaluate("opened")
        browser.close()
        return Costs(trace.stat().st_size, out.stat().st_size, packing_s, open_s, frame_s, work_s)
