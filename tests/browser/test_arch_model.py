"""Editing a model on `#arch/model`, and what its link and its saved spec then give."""

import json
import shlex

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.catalog import load_catalog
from rooflab.cli import main

LLAMA_70B = "?model=llama31_70b&layout=tp8#arch/model"


def knob(reader, name, kind=None):
    return reader.find(f'{f"[data-kind={kind}] " if kind else ""}[data-knob="{name}"]').first


def enter(control, text):
    """Type a value, and give the message beside the control."""
    control.locator("input[type=text]").fill(text)
    control.locator("input[type=text]").press("Enter")
    return control.locator(".message").text_content()


def layers(reader):
    return {block["kind"]: block["layers"] for block in reader.report()["blocks"]}


def saved(reader, folder):
    with reader.page.expect_download() as download:
        reader.find('[data-action="save"]').click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def add(reader, kind, where):
    reader.find("#add-kind").select_option(kind)
    reader.find("#add-layers").fill(where)
    reader.find(".model-add button").click()
    return reader.find("#add-message").text_content()


def test_an_edit_changes_the_sizes_and_an_impossible_one_changes_nothing(visit):
    reader = visit(LLAMA_70B, charts=True)
    preset, chart = reader.figures(), reader.chart("cache")
    assert preset["total_params"] == 70_553_706_496
    assert preset["kv_bytes_per_token"] == 327_680  # 80 layers x K and V x 8 heads x 128 x 2 B

    assert enter(knob(reader, "kv_heads", "gqa"), "4") == ""
    halved, link = reader.figures(), reader.link
    assert halved["kv_bytes_per_token"] == 163_840
    assert preset["total_params"] - halved["total_params"] == 80 * 2 * 4 * 128 * 8192
    lines = {trace["name"]: trace["y"] for trace in reader.chart("cache")}
    assert [2 * y for y in lines["KV cache"]] == lines["Before the edits"]

    for name, kind, text, why in [
        ("heads", "gqa", "60", "TP 8 must divide the 60 heads"),
        ("kv_heads", "gqa", "0", "from 1 to 4,096"),
        ("width", "mlp", "1e99", "from 1 to 1,048,576"),
        ("layers", "mlp", "0-80", "no layers from 0 to 79"),
        ("depth", None, "many", "from 1 to 1,024"),
        ("hidden", None, "1.5", "whole number"),
    ]:
        assert why in enter(knob(reader, name, kind), text)
        assert (reader.figures(), reader.link) == (halved, link)

    enter(knob(reader, "kv_heads", "gqa"), "8")
    assert (reader.figures(), reader.chart("cache"), reader.link) == (preset, chart, LLAMA_70B)


def test_an_edited_link_gives_what_the_command_gives_for_the_saved_spec(
    visit, tmp_path, monkeypatch
):
    reader = visit("#arch/model")
    assert "more than the 256 experts" in enter(knob(reader, "top_k", "moe"), "257")
    assert enter(knob(reader, "experts", "moe"), "128") == ""
    assert enter(knob(reader, "depth"), "48") == ""
    assert layers(reader)["gqa"] == "3-47/4"
    assert add(reader, "mla", "3-47/4") == ""
    assert add(reader, "mlp", "0-1") == ""
    assert "no layers" in add(reader, "mlp", "48")
    assert layers(reader) == {
        "embedding": "0",
        "gdn": "all except 3-47/4",
        "mla": "3-47/4",
        "moe": "2-47",
        "mlp": "0-1",
        "head": "last",
    }
    path = saved(reader, tmp_path)
    assert load_catalog().model(path).vision == load_catalog().model("qwen35").vision is not None

    fresh = visit(reader.link)
    fresh.page.context.set_offline(True)
    monkeypatch.chdir(tmp_path)
    for route in ("arch/model", "infer/step", "infer/serve"):
        fresh.go(route)
        words = shlex.split(fresh.copy("command"))[1:]
        assert path.name in words
        printed = json.loads(CliRunner().invoke(main, [*words, "--json"]).output)
        shown = {name: x for name, x in fresh.figures().items() if name in printed}
        assert len(shown) >= 3
        assert shown == pytest.approx({name: printed[name] for name in shown}, rel=1e-9)

    reader.find('[data-action="reset"]').click()
    assert reader.link == "#arch/model"


def test_depth_continues_the_pattern_and_comes_back(visit):
    reader = visit("?model=kimik3&layout=tp8#arch/model")
    link = reader.link
    enter(knob(reader, "depth"), "104")
    found = layers(reader)
    assert (found["mla"], found["mlp"], found["moe"]) == ("3-91/4, 92, 95-103/4", "0", "1-103")
    enter(knob(reader, "depth"), "1")
    assert "moe" not in layers(reader)
    enter(knob(reader, "depth"), "93")
    assert reader.link == link

    reader.find("[data-kind=mlp] [data-action=remove]").click()
    assert "mlp" not in layers(reader)
    assert reader.find('[data-key="layer-0"]').get_attribute("title").count(",") == 1
    reader.find("[data-kind=kda] [data-action=remove]").click()
    assert "Layer 0 would have no" in reader.find("[data-kind=kda] > .message").inner_text()


def test_the_stack_follows_the_keyboard_and_every_presets_parts_add_up(visit):
    reader = visit("#arch/model")
    reader.find('.layer-stack [data-key="layer-2"]').click()
    assert "Gated DeltaNet" in reader.find(".layer-flow").inner_text()
    reader.page.keyboard.press("ArrowRight")
    assert reader.page.locator(":focus").get_attribute("aria-label") == "Layer 3: GQA, MoE"
    reader.find(".layer-flow .jump").first.click()
    assert reader.page.locator(":focus").get_attribute("data-kind") == "gqa"
    reader.find("[data-kind=moe] a").click()
    reader.page.wait_for_selector('.page:not([hidden])[data-route="arch/module"]')
    assert reader.link == "?block=3#arch/module"
    reader.travel(-1)

    for model in load_catalog().models:
        reader.choose("model", model.id)
        figures, size = reader.figures(), rooflab.model(model.id)
        parts = reader.find("[data-part]").evaluate_all("(all) => all.map((p) => ({...p.dataset}))")
        assert reader.find(".layer-stack button").count() == model.depth
        for name in ("total_params", "active_params"):
            summed = sum(float(part["value"]) for part in parts if part["part"].endswith(name))
            assert summed == figures[name] == getattr(size, name), model.id
