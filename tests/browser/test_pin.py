"""Pin a configuration, change it, and read the differences."""

import base64
import json
from urllib.parse import urlencode

import pytest

import rooflab
from browser.reader import BROKEN_TEXT
from rooflab.catalog import load_catalog
from rooflab.publish.schema import editable

LLAMA = {"model": "llama31_70b", "layout": "tp8"}


def edited(**sizes):
    """Llama-3.1-70B with other attention sizes, as a link holds it."""
    spec = editable(load_catalog().model(LLAMA["model"]))
    next(block for block in spec["blocks"] if block["kind"] == "gqa").update(sizes)
    return {**LLAMA, "spec": base64.urlsafe_b64encode(json.dumps(spec).encode()).decode()}


def link(present, pinned, route="infer/step"):
    return f"?{urlencode({**present, 'pin': urlencode(pinned)})}#{route}"


def pinned(reader, name):
    return float(reader.find(f'[data-pinned="{name}"]').get_attribute("data-value"))


def reasons(reader):
    return reader.find("[data-reason]").all_inner_texts()


def test_the_kernels_differences_add_up_and_the_pin_travels(visit):
    reader = visit("#infer/step")
    reader.find('[data-pin="toggle"]').click()
    reader.choose("model", "dsv3")
    reader.choose("hw", "B200")
    before, after = rooflab.infer().step_s, rooflab.infer(model="dsv3", hw="B200").step_s

    reader.open(reader.link, "zh")
    assert pinned(reader, "step_s") == pytest.approx(before)
    reader.find(".pin .more").click()
    changes = reader.find("[data-change]").evaluate_all("(all) => all.map((e) => e.dataset.change)")
    assert sum(map(float, changes)) == pytest.approx(after - before)
    assert not BROKEN_TEXT.search(reader.text())

    reader.find('[data-pin="swap"]').click()
    assert reader.figures()["step_s"] == pytest.approx(before)
    assert pinned(reader, "step_s") == pytest.approx(after)
    reader.go("infer/serve")
    assert pinned(reader, "tpot_s") == pytest.approx(rooflab.serve(model="dsv3", hw="B200").tpot_s)
    reader.find('[data-pin="toggle"]').click()
    assert reader.link == "#infer/serve"


def test_a_change_without_effect_says_why(visit):
    reader = visit(link(LLAMA, edited(kv_heads=4), "overview"))
    assert reader.find(".changes").inner_text().endswith("4 → 8")
    # One head of 128 a GPU either way: keys and values, in BF16, on 80 layers.
    assert pinned(reader, "kv_bytes") == 32 * 8192 * 80 * 2 * 128 * 2
    assert "None of these figures changes" in reader.find(".pin").inner_text()
    assert "no more KV heads than TP ranks" in reasons(reader)[0]

    reader.open(link(edited(window=16384), LLAMA))
    assert "cover the whole context of 8,192" in reasons(reader)[0]
    reader.go("infer/serve")
    assert "cover the whole context of 2,048" in reasons(reader)[0]
    reader.type("isl", "32k")
    assert reasons(reader) == []


def test_a_bad_pin_leaves_the_rest_of_the_link(visit):
    reader = visit(link({"batch": 8}, {"model": "nothing"}))
    assert "nothing" in reader.notices()[0]
    assert reader.settings()["batch"] == "8"
    reader.open(link({}, {**LLAMA, "layout": "tp7", "pin": "model=dsv3"}))
    assert "TP 7 must divide the 64 heads" in reader.find(".pin").inner_text()


def test_a_modules_knob_is_compared_with_the_pin(visit):
    reader = visit(f"?{urlencode(LLAMA)}#arch/module")
    reader.find('[data-pin="toggle"]').click()
    field = reader.find('[data-knob="kv_heads"] input[type=text]')
    field.fill("16")
    field.press("Enter")
    assert reader.find(".changes").inner_text().endswith("8 → 16")
    assert "2.00×" in reader.find(".pin .facts tr").filter(has_text="KV cache").inner_text()
    assert reasons(reader) == []
