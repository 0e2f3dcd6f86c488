"""A calibration in the link: its marks, its commands, and Undo."""

import json

import pytest

from browser.test_copied_commands import headline, holds, output

SLOW = "calibration=H200+sglang+3+1.1+1.3+1.5+1.3+1+1.2"
BANNER, UNDO = "#calibration", '[data-key="uncalibrate"]'


def marked(reader):
    return {x.get_attribute("data-figure") for x in reader.find(".calibrated[data-figure]").all()}


def save_specs(reader, folder):
    """Takes each file that the notice after Copy command offers."""
    for button in reader.page.locator("#notices li button").all():
        with reader.page.expect_download() as saved:
            button.click()
        saved.value.save_as(folder / saved.value.suggested_filename)


def test_it_marks_what_it_changes_on_its_gpu_and_engine_and_can_be_undone(visit):
    reader = visit("?layout=tp8#infer/step")
    plain = reader.figures()
    assert reader.find(".calibrated").count() == 0

    reader.open(f"?layout=tp8&{SLOW}#infer/step")
    changed = {name for name, value in reader.figures().items() if value != plain[name]}
    assert "step_s" in changed
    assert marked(reader) == changed != set(plain)
    assert "SGLang on H200 is calibrated to 3 runs" in reader.page.locator(BANNER).inner_text()
    assert SLOW in reader.copy("link")

    reader.choose("engine", "vllm")
    assert marked(reader) == set()
    assert "keep their defaults" in reader.page.locator(BANNER).inner_text()
    reader.page.locator('[data-key="to-calibrated"]').click()
    assert marked(reader) == changed
    reader.page.locator(UNDO).click()
    assert (reader.figures(), reader.page.locator(BANNER).inner_text()) == (plain, "")
    assert "calibration" not in reader.link
    reader.travel(-1)
    assert marked(reader) == changed


def test_a_preset_leaves_its_stored_grid(visit):
    def curves(query):
        charts = visit(f"?{query}#infer/step", sketch=True).read_through()
        return json.dumps({slot: x for slot, x in charts.items() if "batch" in slot})

    assert curves("") != curves(SLOW)


@pytest.mark.parametrize(
    ("route", "query"),
    [
        ("infer/serve", "model=qwen3_32b"),
        ("infer/deploy", "model=llama31_8b&gpus=2"),
        ("rl/step", "model=qwen3_30b&gpus=32"),
        ("infer/fleet", "model=llama31_8b&among=H200&rate=5&isl=500&osl=20&formats=shipped"),
    ],
)
def test_the_copied_command_gives_the_headline_with_the_file_it_offers(
    visit, tmp_path, monkeypatch, route, query
):
    reader = visit(f"?{query}&{SLOW}#{route}")
    running = ".page:is([data-stale], [data-partial])"
    reader.page.wait_for_selector(running, state="detached", timeout=120_000)
    assert reader.find(".answer .calibrated").count() > 0
    figures, command = headline(reader), reader.copy("command")
    save_specs(reader, tmp_path)
    monkeypatch.chdir(tmp_path)
    printed = output(command)
    assert "Calibrated" in printed
    assert all(holds(printed, figure) for figure in figures)
    if route == "infer/serve":
        report, native = reader.report(), json.loads(output(f"{command} --json"))
        assert report["corrections"] == native["corrections"]
        assert report["tpot_s"] == pytest.approx(native["tpot_s"], rel=1e-9)


def test_training_is_not_calibrated(visit):
    plain, reader = visit("#train/step").figures(), visit(f"?{SLOW}#train/step")
    assert (reader.figures(), marked(reader)) == (plain, set())
    assert "--specs" not in reader.copy("command")


def test_it_stays_through_a_worked_question_and_comes_back_after_the_tour(visit):
    reader = visit(f"?{SLOW}#overview")
    reader.find('[data-question="tour"]').click()
    reader.page.locator("#tour header button").last.click()
    assert SLOW in reader.link
    reader.go("overview")
    reader.find("[data-question]").first.click()
    assert SLOW in reader.link


@pytest.mark.parametrize(
    "value", ["H200+sglang+3+1", "H200+sglang+3+0+1+1+1+1+1", "<b>+sglang+3+1+1+1+1+1+1"]
)
def test_a_bad_value_gets_a_notice_and_the_rest_applies(visit, value):
    reader = visit(f"?calibration={value}&batch=7#infer/step")
    assert "six factors from 0.2 to 5" in reader.notices()[0]
    assert (reader.settings()["batch"], reader.page.locator(BANNER).inner_text()) == ("7", "")


@pytest.mark.parametrize(("factor", "warned"), [(5, True), (0.2, True), (4.9, False)])
def test_a_correction_at_its_limit_is_pointed_out(visit, factor, warned):
    reader = visit(f"?calibration=H200+sglang+7+1+1+{factor}+1+1+1#overview")
    assert ("at its limit" in reader.page.inner_text("#calibration")) == warned
