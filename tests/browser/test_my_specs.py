"""The reader's own models, GPUs and prices stay theirs."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

import rooflab
from browser.reader import Reader
from browser.test_custom_gpu import edit
from browser.test_import import TOY, TOY_PARAMS, pick, shown
from rooflab.catalog import load_catalog

STORED = "() => Object.fromEntries(Object.entries(localStorage))"
FAILING = "Storage.prototype.setItem = () => {{ throw new DOMException('', '{}') }}"


def own_models(reader):
    field = reader.control("model").get_by_role("combobox")
    field.click()
    reader.control("model").get_by_role("option").first.wait_for()
    names = reader.control("model").locator('[data-model^="rooflab"]').all_inner_texts()
    field.press("Escape")
    return names


def pick_own_model(reader, name):
    reader.control("model").get_by_role("combobox").fill(name)
    reader.control("model").get_by_role("option", name=name, exact=True).click()
    reader.wait_for_specs()


def own_gpus(reader):
    return reader.control("hw").locator('option[value^="rooflab"]').all_inner_texts()


def rows(reader, kind):
    if not reader.page.locator(".my-specs").is_visible():
        reader.page.locator("footer [data-my-specs]").click()
        reader.page.locator(".my-specs").wait_for()
    return reader.page.locator(f'.my-specs [data-kind="{kind}"]')


def rename(field, name):
    field.fill(name)
    field.press("Enter")


def save(reader, row, folder):
    with reader.page.expect_download() as download:
        row.locator('[data-action="save"]').click()
    download.value.save_as(saved := folder / download.value.suggested_filename)
    return saved


def setting(reader, name):
    return parse_qs(urlsplit(reader.link).query).get(name, [None])[0]


def test_an_edit_is_one_entry_that_outlasts_a_preset_a_visit_and_a_language(visit):
    reader = visit("?model=llama31_8b#arch/model")
    for depth in ("40", "48"):
        edit(reader, "depth", depth)
    params = reader.figures()["total_params"]
    reader.travel(-1)
    reader.choose("model", "qwen3_8b")
    assert own_models(reader) == ["Llama-3.1-8B (edited)"]

    reader.open("#arch/model", "zh")
    pick_own_model(reader, "Llama-3.1-8B（已修改）")
    assert reader.figures()["total_params"] == params
    assert visit(reader.link).figures()["total_params"] == params
    edit(reader, "depth", "32")
    assert own_models(reader) == []


def test_the_tour_gives_back_the_model_and_gpu(visit):
    reader = visit("?model=llama31_8b#hw/compare")
    reader.choose("hw", "+")
    edit(reader, "memory_mib", "200000")
    assert setting(reader, "layout") is None
    reader.go("arch/model")
    edit(reader, "depth", "40")
    mine = [setting(reader, name) for name in ("spec", "gpu_spec")]
    reader.go("overview")
    reader.find('a[href*="tour=1"]').first.click()
    reader.page.get_by_role("button", name="Leave the tour").click()
    reader.wait_for_specs()
    assert [setting(reader, name) for name in ("spec", "gpu_spec")] == mine


def test_a_typed_price_comes_back_with_its_gpu_and_on_the_next_visit(visit):
    reader = visit("?model=llama31_8b&hw=H100&gpus=1#infer/deploy")
    reader.type("price", "1.9")
    reader.choose("hw", "B200")
    assert setting(reader, "price") is None
    reader.choose("hw", "H100")
    assert setting(reader, "price") == "1.9"
    reader.open("?model=llama31_8b&hw=H100&gpus=1#infer/deploy")
    reader.control("price").locator("select").select_option(label="My prices")
    assert (setting(reader, "price"), setting(reader, "prices")) == ("1.9", "H100=1.9")
    reader.control("price").locator("select").select_option(label="Example prices")
    assert setting(reader, "price") is None


def test_files_are_named_saved_removed_and_loaded_back(visit, tmp_path):
    reader = visit("#arch/model")
    pick(reader, tmp_path, "config.json", json.dumps(TOY).encode())
    shown(reader, ".understood", "parameters")
    rename(reader.find("#model-name"), "Toy 1")
    edit(reader, "depth", "6")
    assert "Toy 1 (edited) has" in reader.find(".answer").inner_text()
    assert "was 307K" in reader.find(".tiles").inner_text()
    assert "was 307K" in visit(reader.link).find(".tiles").inner_text()
    reader.find('[data-action="reset"]').click()
    assert reader.figures()["total_params"] == TOY_PARAMS
    assert own_models(reader) == ["Toy 1", "Toy 1 (edited)"]

    reader.go("hw/compare")
    reader.choose("hw", "+")
    edit(reader, "int8_tops", "3000")
    edit(reader, "tdp_w", "900")
    reader.choose("hw", "H100")
    assert own_gpus(reader) == ["H200 SXM (custom)"]
    reader.go("infer/deploy")
    reader.type("price", "1.9")
    for kind, name in {"gpu": "Chip A", "prices": "Our cloud"}.items():
        rename(rows(reader, kind).locator("input"), name)
    reader.control("hw").locator("option", has_text="Chip A").wait_for(state="attached")
    saved = [save(reader, rows(reader, x).first, tmp_path) for x in ("model", "gpu", "prices")]
    assert [each.name for each in saved] == ["Toy_1.yaml", "Chip_A.yaml", "Our_cloud.yaml"]
    gpu = load_catalog().gpu(saved[1])
    assert (gpu.name, gpu.int8_tops, gpu.tdp_w) == ("Chip A", 3000, 900)
    assert rooflab.plan(saved[0], "H100", gpus=1, isl=128, osl=128, price=saved[2]).price == 1.9

    for kind in ("model", "model", "gpu", "prices"):
        count = rows(reader, kind).count()
        for _ in range(2):
            rows(reader, kind).first.locator('[data-action="remove"]').click()
        assert rows(reader, kind).count() == count - 1
    assert [key for key in reader.page.evaluate(STORED) if "kept" in key] == []

    # YAML that only a whole parser reads.
    saved[1].write_text(
        saved[1]
        .read_text()
        .replace('name: "Chip A"', "name: >-\n  Chip\n  A")
        .replace("tdp_w: 900", "tdp_w: *same")
        .replace("sms: 132", "sms: &same 132")
    )
    reader.page.locator("#dialog input[type=file]").set_input_files(saved)
    rows(reader, "prices").wait_for(timeout=30_000)
    names = reader.page.locator(".my-specs input").evaluate_all("(all) => all.map((x) => x.value)")
    assert names == ["Toy 1", "Chip A", "Our cloud"]
    assert setting(reader, "prices") == "H100=1.9"
    reader.page.keyboard.press("Escape")
    assert reader.report()["hw"] == "Chip_A"


def test_a_damaged_or_newer_entry_is_left_as_it_is(visit):
    reader = visit("?model=llama31_8b#arch/model")
    entry = {"kind": "gpu", "name": "Cut", "settings": {"hw": "H100", "gpu_spec": "eyJ"}}
    planted = {
        "rooflab-kept:1": '{"version": 1, "kind": "mod',
        "rooflab-kept:2": json.dumps({**entry, "version": 2}),
        "rooflab-kept:3": json.dumps({**entry, "version": 1}),
    }
    reader.page.evaluate("(planted) => Object.assign(localStorage, planted)", planted)
    reader.open("?model=llama31_8b#arch/model")
    reader.choose("hw", "rooflab-kept:3")
    assert "incomplete" in reader.message("hw")
    edit(reader, "depth", "40")
    assert [rows(reader, kind).count() for kind in ("model", "unreadable")] == [1, 2]
    assert reader.page.evaluate(STORED).items() > planted.items()


@pytest.mark.parametrize(
    ("error", "words"), [("SecurityError", "blocks storage"), ("QuotaExceededError", "is full")]
)
def test_without_storage_an_edit_lasts_for_the_visit(visit, error, words):
    reader = visit("?model=llama31_8b#arch/model")
    reader.page.evaluate(f"() => {{ {FAILING.format(error)} }}")
    edit(reader, "depth", "40")
    assert words in reader.notices()[0]
    reader.choose("model", "qwen3_8b")
    assert own_models(reader) == ["Llama-3.1-8B (edited)"]


def test_the_single_file_keeps_them_too(browser, site):
    reader = Reader(browser, f"{site.as_uri()}/")
    reader.open(f"{reader.root}rooflab.html?model=llama31_8b#arch/model")
    edit(reader, "depth", "40")
    reader.open(f"{reader.root}rooflab.html#infer/step")
    assert own_models(reader) == ["Llama-3.1-8B (edited)"]
    assert rows(reader, "model").count() == 1
    assert reader.faults == []
    reader.page.context.close()


def test_a_gpu_from_a_link_is_kept_on_a_page_that_edits_nothing(visit):
    author = visit("#hw/compare")
    author.choose("hw", "+")
    edit(author, "name", "Theirs")
    reader = visit(author.link.replace("#hw/compare", "#infer/step"))
    reader.page.wait_for_function("() => localStorage.length > 0")
    reader.open("#infer/step")
    reader.control("hw").locator("select").select_option(label="Theirs")
    reader.wait_for_specs()
    assert "Theirs (custom, uncalibrated)" in reader.find(".answer").inner_text()
