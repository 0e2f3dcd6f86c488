"""Auto, the layout menu and the headline agree with each other and with the command line."""

import re

import rooflab

ON_A_STEP = ["overview", "arch/module", "infer/step", "infer/precision", "hw/compare"]
WITH_A_GOAL = ["infer/serve", "infer/spec", "infer/kv", "profile/step", "profile/trace"]


def menu(reader):
    return reader.control("layout").locator("option").all_inner_texts()


def test_auto_follows_the_settings_and_says_so(visit):
    reader = visit("?model=dsv3&context=1024#infer/step")
    moved = reader.page.locator("#moved")
    before = rooflab.infer("dsv3", context=1024).layout
    assert (before in menu(reader)[0], moved.inner_text()) == (True, "")
    reader.type("batch", "64")
    reader.type("context", "32k")
    assert re.search(r"from \w+ on 8 GPUs to dp8ep8 on 8 GPUs", moved.inner_text())
    assert "dp8ep8" in menu(reader)[0]
    assert "layout" not in reader.link
    assert "layout=dp8ep8" in reader.copy("link")
    assert "--layout dp8ep8" in reader.copy("command")

    reader.choose("layout", "tp8")
    assert moved.inner_text() == ""
    assert reader.find(".answer").inner_text().startswith("DeepSeek-V3 / R1 does not fit")
    reader.find(".answer button").click()
    assert reader.report()["layout"] == "dp8ep8"


def test_the_menu_judges_by_the_present_settings(visit):
    reader = visit("?model=llama31_70b&hw=H100&weights=int4&layout=tp2#infer/step")
    for weights, fits in (("int4", True), ("bf16", False)):
        reader.choose("weights", weights)
        [entry] = [text for text in menu(reader) if text.startswith("tp2")]
        assert ("does not fit" not in entry) == reader.report()["fits"] == fits


def test_where_the_weights_do_not_fit_no_headline_gives_a_time(visit):
    reader = visit("?model=kimik3&hw=H100&layout=tp8#overview")
    for route in (*ON_A_STEP, *WITH_A_GOAL):
        reader.go(route)
        text = reader.find(".answer").inner_text()
        assert re.match(r"Kimi K3 does not fit on 8\s×\sH100", text), route
        assert not re.search(r"\d\s[mµ]?s\b|%", text), route
        assert "does not fit" in next(x for x in menu(reader) if x.startswith("tp8 ")), route
        if route == "infer/kv":
            assert not {"hit_rate", "ttft_s"} & reader.figures().keys()
