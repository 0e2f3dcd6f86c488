"""`#infer/local`, and what the other pages do with a link to a desktop device or a local engine."""

import base64
import json

import pytest

import rooflab
from browser.reader import OPEN_PAGE
from rooflab.catalog import load_catalog
from rooflab.catalog.quantised import quantised
from rooflab.estimate.setup import DEFAULT_GPU
from rooflab.publish.pages import PAGES
from rooflab.publish.schema import editable


def opened(visit, link):
    reader = visit(link, sketch=True)
    reader.show()
    return reader


def first_cells(reader, slot):
    return reader.find(f'[data-slot="{slot}"] tbody td:first-child').all_inner_texts()


def pick(reader, slot, name):
    reader.find(f'[data-slot="{slot}"]').get_by_role("button", name=name, exact=True).click()
    reader.show()


def token(spec):
    return base64.urlsafe_b64encode(json.dumps(spec).encode()).decode().rstrip("=")


def test_rows_are_filtered_sorted_and_picked(visit):
    reader = opened(visit, "?gpu_layers=3#infer/local")
    assert not any(name.startswith("assets/python") for name in reader.requests)
    reader.find('[data-slot="find_models"]').fill("llama 3.1")
    assert all("Llama-3.1" in name for name in first_cells(reader, "models"))
    assert "Llama-3.1-405B" not in first_cells(reader, "models")
    reader.find('[data-slot="only_models"]').select_option("all")
    reader.find('[data-slot="models"] th').get_by_role("button", name="File").click()
    assert first_cells(reader, "models")[0] == "Llama-3.1-405B"

    [row] = [row for row in rooflab.local(hw="RTX3060").models if row.model == "llama31_8b"]
    pick(reader, "models", "Llama-3.1-8B")
    assert reader.link == f"?model=llama31_8b&quant={row.quant}#infer/local"
    assert reader.figures()["decode_tokens_per_s"] == pytest.approx(row.decode_tokens_per_s)
    pick(reader, "quants", "Q2_K")
    reader.find('[data-slot="find_machines"]').fill("m4 max 40")
    pick(reader, "machines", first_cells(reader, "machines")[0])
    assert reader.link == "?model=llama31_8b&hw=M4Max&quant=Q2_K#infer/local"

    reader.find('[data-slot="quants"] tbody button.figure').nth(2).click()
    assert "decode_tokens_per_s" in reader.page.inner_text("dialog .formula")


def test_a_change_clears_the_settings_that_it_leaves_without_meaning(visit):
    reader = opened(visit, "?hw=RTX3090&gpus=2&backend=vulkan&quant=Q8_0#infer/local")
    reader.choose("engine", "mlx")
    assert reader.link == "?hw=M4Max&engine=mlx#infer/local"
    assert reader.message("ram") == "Its memory is unified."
    assert "mlx_lm.server" in reader.find("[data-launch]").inner_text()
    reader.type("memory", "36")
    reader.choose("hw", "RTX4090")
    assert reader.link == "?hw=RTX4090#infer/local"
    assert reader.copy("link").endswith("?hw=RTX4090&quant=Q4_K_M#infer/local")

    reader.choose("cache_type", "q8_0")
    reader.choose("flash_attention", "off")
    assert reader.message("flash_attention") == "A quantised KV cache needs flash attention."
    assert reader.settings()["flash_attention"] == "on"


def test_a_link_that_cannot_run_says_why_and_offers_the_default(visit):
    reader = opened(visit, "#infer/local")
    for query, reason in [
        ("engine=mlx", "MLX does not run on RTX 3060."),
        ("quant=<b>Q9</b>", "llama.cpp has no quantisation “<b>Q9</b>”."),
        ("backend=metal", "llama.cpp has no backend “metal” on RTX 3060."),
        ("batch=1024", "Batch can be at most 256"),
        ("hw=M4&gpus=8", "not split over several devices"),
    ]:
        reader.show(f"?{query}#infer/local")
        assert reason in reader.find('[data-slot="refusal"]').inner_text()
        assert reader.find("[data-figure]:visible").count() == 0
        reader.find('[data-slot="refusal"] button').click()
        reader.show()
        assert reader.find('[data-figure="decode_tokens_per_s"]').is_visible(), query


def test_only_the_last_of_several_searches_is_shown(visit):
    reader = opened(visit, "#infer/local")
    reader.page.evaluate("""async () => {
        for (const memory of [8, 48, 24]) {
            rooflab.modules["state/store.js"].store.update({memory});
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
    }""")
    reader.show()
    expected = rooflab.local(hw="RTX3060", memory=24).models
    assert first_cells(reader, "models") == [row.name for row in expected[:10]]


def test_a_quantised_spec_keeps_its_bytes_and_an_edited_one_goes_to_python(visit, tmp_path):
    entry = load_catalog().model_entry("llama31_8b")
    own = {**editable(quantised(entry, "IQ4_XS").spec), "id": "mine"}
    reader = opened(visit, f"?spec={token(own)}#infer/local")
    size = rooflab.local("llama31_8b", "RTX3060", quant="IQ4_XS").file_bytes
    assert (reader.figures()["file_bytes"], first_cells(reader, "quants")) == (size, ["IQ4_XS"])
    assert not any(name.startswith("assets/python") for name in reader.requests)

    reader.show("?model=llama31_8b&quant=IQ4_XS#infer/local")
    assert reader.figures()["file_bytes"] == size
    edited = {**editable(entry.spec), "id": "wider", "vocab": 256000}
    (tmp_path / "wider.yaml").write_text(json.dumps(edited))
    reader.show(f"?spec={token(edited)}#infer/local")
    assert reader.figures()["file_bytes"] == rooflab.local(tmp_path / "wider.yaml", "M4").file_bytes


def test_the_step_page_takes_a_local_engine_and_gives_it_back(visit):
    reader = opened(visit, "?model=llama31_8b&hw=RTX4090#infer/step")
    served = reader.figures()["step_s"]
    reader.choose("engine", "llamacpp")
    reader.show()
    expected = rooflab.infer("llama31_8b", "RTX4090", engine="llamacpp").step_s
    shown = reader.find('[data-figure="step_s"]:visible')
    assert (reader.route, reader.find("h1:visible").inner_text()) == (
        "infer/step",
        "Inference step",
    )
    assert float(shown.get_attribute("data-value")) == pytest.approx(expected)
    assert reader.find('[data-slot="kernels"]:visible tbody tr').count() > 5

    reader.choose("engine", "sglang")
    reader.type("batch", "32")
    assert reader.figures()["step_s"] == served
    reader.control("hw").locator("select").select_option(label="Mac, desktop card or CPU…")
    reader.show()
    assert reader.route == "infer/local"
    assert reader.find('[data-slot="models"] tbody tr').count() == 10


def test_other_pages_say_that_they_cannot_price_a_mac(visit):
    link = "?hw=M4Max&engine=mlx&memory=36"
    reader = opened(visit, "#overview")
    for page in PAGES:
        if page.route in ("infer/local", "infer/step"):
            continue
        reader.page.evaluate(
            "(link) => history.replaceState(null, '', link)", f"{link}#{page.route}"
        )
        reader.page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
        reader.page.wait_for_selector(f'{OPEN_PAGE}[data-route="{page.route}"]')
        told = reader.page.inner_text("#unpriced")
        assert ("M4Max + MLX" in told) == bool({"hw", "engine"} & {*page.bar}), page.route
        assert "hw" not in page.bar or reader.page.input_value("#bar [name=hw]") == DEFAULT_GPU
        assert "MLX" not in reader.page.inner_text(OPEN_PAGE) or page.tab == "appendix"

    reader.show(f"{link}#infer/serve")
    reader.type("isl", "2k")
    reader.page.click("#unpriced a")
    reader.show()
    assert "M4 Max (40-core GPU) with 36 GiB" in reader.find(".answer").inner_text()
