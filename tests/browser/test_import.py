"""Bringing a config.json or a spec into the browser."""

import json

import pytest
import yaml

import rooflab
from browser.reader import BROKEN_TEXT
from rooflab.publish.pages import PAGES
from rooflab.resources import data_dir

TOY = {
    "model_type": "llama",
    "hidden_size": 64,
    "intermediate_size": 256,
    "num_hidden_layers": 3,
    "num_attention_heads": 8,
    "num_key_value_heads": 2,
    "vocab_size": 1000,
    "max_position_embeddings": 16384,
    "tie_word_embeddings": False,
}
# Embedding, head and final norm; a layer has Q and O, K and V, three MLP matrices and two norms.
TOY_PARAMS = 2 * 1000 * 64 + 64 + 3 * (2 * 64 * 64 + 2 * 64 * 16 + 3 * 64 * 256 + 2 * 64)
MARKUP = "<img src=x onerror=alert(1)><b>&amp; \"#: '"

_SEND = """([type, text, name]) => {
    const carried = new DataTransfer();
    if (name) carried.items.add(new File([text], name));
    else carried.setData("text/plain", text);
    document.body.dispatchEvent(type === "drop"
        ? new DragEvent(type, {dataTransfer: carried, bubbles: true, cancelable: true})
        : new ClipboardEvent(type, {clipboardData: carried, bubbles: true, cancelable: true}));
}"""


def pick(reader, folder, name, content):
    (folder / name).write_bytes(content)
    reader.find(".model-import input[type=file]").set_input_files(folder / name)


def told(reader, selector, words):
    message = reader.find(f".model-import {selector}").filter(has_text=words)
    message.wait_for(timeout=15_000)
    return message.inner_text()


def test_a_file_saved_on_windows_is_read_and_travels_in_the_link(visit, tmp_path):
    reader = visit("#infer/step")
    reader.control("model").get_by_role("link").click()
    text = json.dumps(TOY, indent=2).replace("\n", "\r\n")
    # The last shares its name with the preset in use, and is no edit of it.
    for name, encoding in [("wide", "utf-16"), ("qwen35", "utf-8-sig")]:
        pick(reader, tmp_path, f"{name}.json", text.encode(encoding))
        assert f"{TOY_PARAMS:,} parameters" in told(reader, ".understood", f"{name}:")

    fresh = visit(reader.link)
    assert "rules for Llama" in told(fresh, ".understood", "qwen35:")
    assert fresh.figures()["total_params"] == TOY_PARAMS
    fresh.go("infer/step")
    expected = rooflab.infer(model=tmp_path / "qwen35.json").step_s
    assert fresh.figures()["step_s"] == pytest.approx(expected, rel=1e-9)


def test_a_refusal_names_its_cause_and_keeps_the_model(visit, tmp_path):
    reader = visit("?model=dsv3#arch/model")
    before = reader.figures(), reader.link
    for name, content, why in [
        ("family.json", json.dumps({**TOY, "model_type": "rwkv99"}), "rwkv99"),
        ("key.json", json.dumps({**TOY, "num_secret_experts": 4}), "num_secret_experts"),
        ("heads.json", json.dumps({**TOY, "num_key_value_heads": 3}), "num_key_value_heads"),
        ("cut.json", json.dumps(TOY)[:-20], "not valid JSON"),
        ("empty.json", "", "not valid JSON"),
        ("deep.json", "[" * 100_000, "nested"),
        ("large.json", " " * 20_000_001, "20 MB"),
        ("weights.bin", "\0\1\2", "not text"),
        ("gpu.yaml", "spec: gpu/1\nid: a\nname: a\n", "gpu/1"),
        ("anchor.yaml", "spec: model/1\nid: &a b\n", "Line 2"),
        ("twice.yaml", "spec: model/1\nid: a\nid: b\n", "Line 3"),
        ("nested.yaml", "spec: " + "[" * 100_000, "Line 1"),
        ("long.yaml", 'spec: "' + "a" * 900_000, "Line 1"),
    ]:
        pick(reader, tmp_path, name, content.encode())
        assert why in told(reader, ".refusal", name)
        assert (reader.figures(), reader.link) == before


def test_markup_in_a_name_stays_text_on_every_page_and_in_the_saved_spec(visit, tmp_path):
    reader = visit("#arch/model")
    reader.page.evaluate(_SEND, ["paste", json.dumps({**TOY, "_name_or_path": MARKUP}), ""])
    told(reader, ".understood", MARKUP)
    for page in PAGES:
        reader.go(page.route)
        assert reader.page.locator("img[src=x]").count() == 0
        assert not BROKEN_TEXT.search(reader.text()), page.route

    reader.go("arch/model")
    link = reader.link
    with reader.page.expect_download() as download:
        reader.find('[data-action="save"]').click()
    download.value.save_as(tmp_path / "saved.yaml")
    assert rooflab.model(tmp_path / "saved.yaml").name == MARKUP
    reader.find('[data-action="reset"]').click()
    reader.page.evaluate(_SEND, ["drop", (tmp_path / "saved.yaml").read_text(), "saved.yaml"])
    told(reader, ".understood", MARKUP)
    assert reader.link == link


def test_specs_read_as_pyyaml_reads_them(visit, tmp_path):
    bundled = sorted((data_dir("specs") / "models").glob("*.yaml"))
    for path in bundled:
        rooflab.model(path, out=tmp_path / path.name)
    texts = [path.read_text(encoding="utf-8") for path in [*bundled, *tmp_path.iterdir()]]
    reader = visit("#arch/model")
    read = reader.page.evaluate(
        "(all) => JSON.stringify(all.map(rooflab.modules['pages/arch_model/yaml.js'].parseYaml))",
        texts,
    )
    assert json.loads(read) == [yaml.safe_load(text) for text in texts]

    reader.find('[data-action="paste"]').click()
    reader.find("textarea").fill((tmp_path / "llama31_8b.yaml").read_text(encoding="utf-8"))
    reader.find(".model-import [type=submit]").click()
    told(reader, ".understood", "Llama-3.1-8B (imported): 8,030,261,248")
