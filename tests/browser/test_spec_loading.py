"""A model or GPU loads when it is first needed."""

import pytest

import rooflab
from rooflab.catalog import load_catalog
from rooflab.publish import specs


def loaded(reader):
    return sorted(name.removeprefix("specs/") for name in reader.requests if "specs/" in name)


def step_s(*subject, **settings):
    return pytest.approx(rooflab.infer(*subject, **settings).step_s, rel=1e-9)


def test_only_the_specs_that_are_picked_load(visit):
    reader = visit("#infer/step")
    assert loaded(reader) == []
    reader.choose("model", "dsv3")
    reader.choose("hw", "H800")
    assert reader.figures()["step_s"] == step_s("dsv3", "H800")
    # The H800 is calibrated as an H100.
    assert loaded(reader) == [
        "calibration/H100.js",
        "gpus/H800.js",
        "model_index.js",
        "models/dsv3.js",
    ]


def test_changes_keep_their_order_while_a_spec_loads(visit):
    reader, held = visit("#infer/step"), []
    reader.page.route("**/specs/models/dsv3.js*", lambda route: held.append(route))
    reader.pick_model("dsv3")
    assert (
        reader.control("model").get_by_role("combobox").input_value() == rooflab.model("dsv3").name
    )
    reader.pick_model("llama31_8b")
    reader.type("batch", "7")
    held[0].continue_()
    reader.wait_for_specs()
    assert reader.figures()["step_s"] == step_s("llama31_8b", batch=7)
    reader.travel(-2)
    assert reader.figures()["step_s"] == step_s("dsv3")


def test_a_pick_that_waits_follows_to_another_page_but_not_back(visit):
    reader, held = visit("#infer/step"), []
    reader.page.route("**/specs/models/*", lambda route: held.append(route))
    reader.pick_model("dsv3")
    reader.find('.subtabs [href="#infer/serve"]').click()
    held[0].continue_()
    reader.wait_for_specs()
    reader.go("infer/serve")
    assert (reader.link, reader.settings()["model"]) == ("?model=dsv3#infer/serve", "dsv3")

    reader.pick_model("glm5")
    reader.travel(-1)
    with reader.page.expect_request_finished():
        held[1].continue_()
    reader.type("concurrency", "7")
    assert (reader.link, reader.settings()["model"]) == ("?concurrency=7#infer/serve", "qwen35")


def test_a_spec_that_fails_to_load_is_named_and_can_be_picked_again(visit):
    reader = visit("?batch=7#infer/step")
    reader.page.route("**/specs/models/*", lambda route: route.abort(), times=1)
    reader.choose("model", "dsv3")
    [notice] = reader.notices()
    assert "specs/models/dsv3.js" in notice
    assert (reader.settings()["model"], reader.link) == ("qwen35", "?batch=7#infer/step")
    reader.faults.clear()
    reader.choose("model", "dsv3")
    assert reader.figures()["step_s"] == step_s("dsv3", batch=7)


def test_a_comparison_opens_with_the_listed_specs_and_offers_the_rest(
    visit, build_only, monkeypatch, tmp_path
):
    build_only("arch_compare", "infer_precision", "appendix_glossary")
    monkeypatch.setattr(specs, "MAX_LISTED_MODELS", 2)
    monkeypatch.setattr(specs, "MAX_LISTED_GPUS", 2)
    rooflab.build(tmp_path)
    catalog = load_catalog()
    listed = specs.listed_models(catalog)
    assert 2 < len(listed) < len(catalog.models)
    assert "llama31_405b" not in listed

    reader = visit("?model=llama31_405b#arch/compare", root=f"{tmp_path.as_uri()}/", sketch=True)
    for link, slot, rows, every in (
        ("", '[data-slot="split"] .model-name', len(listed) + 1, catalog.models),
        ("?hw=L40S#infer/precision", '[data-slot="peaks"] tbody tr', 3, catalog.gpus),
    ):
        reader.show(link)
        assert reader.find(slot).count() == rows
        reader.find("[data-compare-all]").first.click()
        reader.find(slot).nth(len(every) - 1).wait_for()
        assert reader.find("[data-compare-all]:visible").count() == 0
