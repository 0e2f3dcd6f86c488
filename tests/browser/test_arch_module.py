"""`#arch/module`: knobs, the ghost and the diagrams."""

import pytest

from browser.reader import BROKEN_TEXT
from rooflab.physics.blocks import KINDS

LLAMA = "?model=llama31_70b&src=ideal#arch/module"

# Text that leaves its box, boxes that overlap, and wires that pass through a box or lead nowhere.
_FLAWS = """(svg) => {
    const boxes = [...svg.querySelectorAll(".box")].map((g) => ({g, r: g.firstChild.getBBox()}));
    const wires = [...svg.querySelectorAll(".wire")].map((wire) => wire.getBBox());
    const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width &&
        a.y + 0.5 < b.y + b.height && b.y + 0.5 < a.y + a.height;
    const around = (r) => ({x: r.x, width: r.width, y: r.y - 8, height: r.height + 16});
    return boxes.filter(({g, r}) =>
        [...g.querySelectorAll("text")].some((text) => text.getBBox().width > r.width) ||
        boxes.some((other) => other.g !== g && meet(r, other.r)) ||
        wires.some((wire) => meet(r, wire)) ||
        !wires.some((wire) => meet(around(r), wire))
    ).map(({g}) => g.dataset.box);
}"""


def knob(reader, name):
    return reader.find(f'[data-knob="{name}"]')


def turn(reader, name, text):
    """Type a value, and give the message beside the knob."""
    field = knob(reader, name).locator("input[type=text]")
    field.fill(text)
    field.press("Enter")
    return knob(reader, name).locator(".message").inner_text()


def intensity(traces, trace, kernel):
    (found,) = [each for each in traces if each["name"] == trace]
    (x,) = [x for x, text in zip(found["x"], found["hovertext"], strict=True) if kernel in text]
    return x


def test_halving_kv_heads_halves_the_cache_and_doubles_the_intensity(visit):
    reader = visit(LLAMA, charts=True)
    # 80 layers x 8,192 tokens x (K and V) x 8 heads x 128 values x 2 bytes.
    assert reader.figures()["module_cache_bytes"] == 2_684_354_560
    before, figures = reader.chart("roofline"), reader.figures()
    # A cached value of 2 bytes takes one multiply-add for each of the 8 heads that share it.
    assert intensity(before, "Attention core", "Decode attention") == pytest.approx(8, rel=2e-3)

    assert turn(reader, "kv_heads", "4") == ""
    after = reader.chart("roofline")
    assert reader.figures()["module_cache_bytes"] == 1_342_177_280
    assert intensity(after, "Attention core", "Decode attention") == pytest.approx(16, rel=2e-3)
    assert intensity(after, "Preset's kernels", "Decode attention") == pytest.approx(8, rel=2e-3)
    assert reader.find('[data-box="kv_cache"] .changed').text_content() == "8,192 × 1,024"

    assert turn(reader, "kv_heads", "8") == ""
    assert (reader.chart("roofline"), reader.figures(), reader.link) == (before, figures, LLAMA)

    slider = knob(reader, "head_dim").locator("input[type=range]")
    slider.press("ArrowRight")
    assert reader.chart("roofline") != before
    slider.press("ArrowLeft")
    assert (reader.chart("roofline"), reader.figures()) == (before, figures)


def test_an_impossible_edit_is_explained_and_the_last_good_result_stays(visit):
    reader = visit("?model=mixtral_8x7b&layout=tp4&block=2#arch/module")
    assert turn(reader, "top_k", "4") == ""
    good = (reader.figures(), reader.link)
    assert turn(reader, "top_k", "9") == "Top-k 9 is more than the 8 experts."
    for text in ("0", "-1", "1e12", "2.5", "wide", ""):
        assert turn(reader, "width", text) == "Width: give a whole number from 1 to 1,048,576."
    assert (reader.figures(), reader.link) == good

    reader.find('[data-key="gqa"]').click()
    good = (reader.figures(), reader.link)
    assert turn(reader, "heads", "30") == "TP 4 must divide the 30 heads."
    assert (reader.figures(), reader.link) == good
    reader.find('[data-slot="reset"]').click()
    assert reader.link == "?model=mixtral_8x7b&layout=tp4#arch/module"


def test_a_knob_without_effect_says_why(visit):
    reader = visit("?model=llama31_70b&layout=tp8&block=-1#arch/module")
    before = reader.figures()
    assert (reader.notices(), turn(reader, "kv_heads", "4")) == ([], "")
    assert "With TP 8" in knob(reader, "kv_heads").locator("[data-idle]").inner_text()
    assert turn(reader, "window", "16k") == ""
    assert "the 8,192 tokens" in knob(reader, "window").locator("[data-idle]").inner_text()
    assert reader.figures()["step_s"] == before["step_s"]
    turn(reader, "window", "4k")
    assert knob(reader, "window").locator("[data-idle]").count() == 0
    assert reader.figures()["step_s"] < before["step_s"]


@pytest.mark.parametrize(("language", "phase"), [("en", "decode"), ("zh", "prefill")])
def test_every_kind_is_reachable_and_drawn_cleanly(visit, language, phase):
    reader = visit(f"?phase={phase}&context=1M#arch/module", language=language, width=390)
    for kind in KINDS:
        chip = reader.find(f'[data-slot="picker"] [data-key="{kind}"]')
        if chip.count():
            chip.dispatch_event("click")
        else:
            reader.find('[data-key="elsewhere"]').select_option(kind)
        assert chip.get_attribute("aria-pressed") == "true"
        flaws = reader.find(".mechanism").evaluate_all(f"(all) => all.map({_FLAWS})")
        assert flaws == ([[]] if KINDS[kind].diagram() else []), kind
        assert not BROKEN_TEXT.search(reader.find(".workbench").text_content()), kind
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= 390, kind
