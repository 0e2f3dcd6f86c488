"""Plotly lays the page out many times in a redraw, so a change in a chart must restyle no more."""

import json

# The page may restyle for its own reasons while the trace runs, so stamps mark the change's span.
_TOUCH = """() => {
    const plot = document.querySelector(".page:not([hidden]) .plot");
    plot.offsetHeight;
    console.timeStamp("touch");
    const added = plot.appendChild(document.createElement("div"));
    plot.offsetHeight;
    added.remove();
    plot.offsetHeight;
    console.timeStamp("touch");
}"""


def _restyled(browser, page):
    """The most elements that one restyle takes in, when an element comes and goes in a chart."""
    page.evaluate(_TOUCH)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(_TOUCH)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    start, end = sorted(e["ts"] for e in events if e["name"] == "TimeStamp")
    return max(
        e["args"].get("elementCount", 0)
        for e in events
        if e["name"] == "UpdateLayoutTree" and start <= e["ts"] <= end
    )


def test_a_change_in_a_chart_restyles_only_the_chart(visit, browser):
    reader = visit("#infer/step", sketch=True)
    for link in ("?src=measured#infer/step", "?tour=1#infer/step"):
        reader.show(link)
        assert 0 < _restyled(browser, reader.page) <= 20, link
    reader.page.add_style_tag(content=".page:has(.plot > div:empty) * { outline-offset: 1px; }")
    assert _restyled(browser, reader.page) > 20
