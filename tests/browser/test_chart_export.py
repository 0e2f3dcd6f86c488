"""A chart's table, CSV and image."""

import base64
import json
import struct

import pytest

import rooflab
from browser.saving import colours, rows, save

NAME = '=1+1,"<b>&amp;'


def test_a_csv_has_the_figures_that_the_chart_stands_for(visit):
    reader = visit("#infer/step", sketch=True)
    reader.show()
    head, *points = rows(reader, "curves_batch")
    [chosen] = [row for row in points if row[0] == "Modeled" and row[1] == "32"]
    assert (head[0], head[-1]) == ("Series", "Details")
    assert float(chosen[2]) == pytest.approx(rooflab.infer().step_s, rel=2e-3)
    shares = [float(row[2]) for row in rows(reader, "shares_batch") if row[1] == "32"]
    assert sum(shares) == pytest.approx(1)

    # The map's axes count grid points, and its colours are logarithms.
    reader.show("?hw=H200&vs=H100&layout=tp2#hw/compare")
    [cell] = [row for row in rows(reader, "speedup") if row[1:3] == ["32", "8192"] and row[3]]
    h200, h100 = (rooflab.infer(hw=hw, layout="tp2").step_s for hw in ("H200", "H100"))
    assert float(cell[3]) == pytest.approx(h100 / h200, rel=4e-3)

    spec = reader.page.evaluate("rooflab.data.models.find(({id}) => id === 'qwen35').spec")
    token = base64.urlsafe_b64encode(json.dumps(spec | {"name": NAME}).encode()).decode()
    reader.show(f"?spec={token.rstrip('=')}#arch/compare")
    cells = [cell for row in rows(reader, "all_modules") for cell in row if NAME in cell]
    assert cells
    assert not any(cell.startswith("=") for cell in cells)


def test_an_image_has_its_title_legend_and_theme(visit):
    reader = visit("#infer/step", charts=True)
    reader.chart("curves_batch")
    page = reader.page
    page.evaluate("""() => {
        const {toImage} = Plotly;
        Plotly.toImage = async (figure, options) => {
            const svg = await toImage(figure, {...options, format: "svg"});
            window.drawn = decodeURIComponent(svg);
            return toImage(figure, options);
        };
    }""")
    chart = reader.find('[data-slot="curves_batch"]')
    title = chart.locator(".plot").get_attribute("aria-label")
    for surface in ("#ffffff", "#191d23"):
        png = save(reader, "curves_batch", "image")
        assert struct.unpack(">I", png[16:20]) == (1800,)
        assert colours(page, png).most_common(1)[0][0] == surface
        drawn = page.evaluate("drawn")
        for text in (title, *chart.locator(".legend li").all_inner_texts()):
            assert f">{text}<" in drawn
        assert "Qwen3.5-35B-A3B · " in drawn
        page.locator("#theme").click()


def test_a_chart_drawn_in_html_saves_its_exact_values(visit):
    reader = visit("?model=llama31_8b&batch=4#infer/step", sketch=True)
    assert "assets/export.js" not in reader.requests
    # 32 layers keep a key and a value for 8 heads of 128 numbers, of two bytes each.
    per_token = 32 * 2 * 8 * 128 * 2
    for batch in (4, 16):
        reader.type("batch", str(batch))
        memory = {name: float(value) for name, value, _ in rows(reader, "memory")[1:]}
        assert memory["KV cache"] == batch * 8192 * per_token
    times = [float(row[1]) for row in rows(reader, "classes")[1:]]
    assert sum(times) == pytest.approx(rooflab.infer("llama31_8b", batch=16).step_s, rel=1e-12)

    reader.show("?model=llama31_8b#arch/model")
    _, *blocks = rows(reader, "stack")
    assert [int(row[0]) for row in blocks] == sorted(2 * [*range(32)])
    # Three matrices, and the norm before them.
    assert int(blocks[-1][2]) == 3 * 4096 * 14336 + 4096

    reader.show("?pool_event=9#infer/batching")
    paged = [row[2] for row in rows(reader, "pool") if row[0] == "Paged"]
    assert " ".join(paged) == "zeta zeta epsilon epsilon alpha alpha epsilon epsilon epsilon zeta"


def test_an_image_of_a_card_is_the_same_from_any_screen_and_has_the_theme(visit):
    reader = visit("#infer/step", sketch=True)
    page = reader.page
    reader.show()
    wide = save(reader, "resources", "image")
    page.set_viewport_size({"width": 390, "height": 800})
    assert save(reader, "resources", "image") == wide
    assert struct.unpack(">I", wide[16:20]) == (1800,)
    share = float(rows(reader, "resources")[1][2])
    page.locator("#theme").click()
    dark = save(reader, "resources", "image")
    for png, surface, memory in ((wide, "#ffffff", "#4f7be0"), (dark, "#191d23", "#6f95f2")):
        counts = colours(page, png)
        assert counts.most_common(1)[0][0] == surface
        # The strip is 868 by 16 pixels, drawn at twice its size.
        assert counts[memory] == pytest.approx(share * 4 * 868 * 16, rel=0.02)


def test_a_stacks_columns_and_a_ranges_ends_are_named(visit):
    reader = visit("#infer/precision", sketch=True)
    reader.show("#infer/precision")
    for slot, measure in {"precision_step": "Time, s", "precision_memory": "Bytes"}.items():
        head, first, *_ = rows(reader, slot)
        assert (head, first[2]) == (["Series", measure, "Precision", "Details"], "BF16")
    reader.show("#infer/step")
    at_32 = {row[0]: float(row[2]) for row in rows(reader, "curves_batch") if row[1] == "32"}
    assert at_32["80% range, low"] < at_32["Modeled"] < at_32["80% range, high"]
