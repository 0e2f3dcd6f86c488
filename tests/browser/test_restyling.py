"""Plotly lays the page out many times in a redraw, so a change in a chart must restyle no more."""

import json

_TOUCH = """() => {
    const plot = document.querySelector(".page:not([hidden]) .plot");
    const added = plot.appendChild(document.createElement("div"));
    plot.offsetHeight;
    added.remove();
    plot.offsetHeight;
}"""


def test_a_change_in_a_chart_restyles_only_the_chart(visit, browser):
    reader = visit("#infer/step", sketch=True)
    for link in ("?src=measured#infer/step", "?tour=1#infer/step"):
        reader.show(link)
        reader.page.evaluate(_TOUCH)
        browser.start_tracing(page=reader.page, categories=["devtools.timeline"])
        reader.page.evaluate(_TOUCH)
        events = json.loads(browser.stop_tracing())["traceEvents"]
        counts = [
            e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"
        ]
        assert 0 < max(counts) <= 20, link
