"""Bringing a config.json or a spec into the browser."""

import json

import pytest
import yaml

import rooflab
import tiny_gguf
from browser.reader import BROKEN_TEXT, Reader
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


def shown(reader, selector, words):
    message = reader.find(f".model-import {selector}").filter(has_text=words)
    message.wait_for(timeout=30_000)
    return message.inner_text()


@pytest.fixture(scope="module")
def started(browser, site):
    """One tab for the module, because Python takes seconds to start."""
    reader = Reader(browser, f"{site.as_uri()}/").open("?model=dsv3#infer/step")
    reader.control("model").get_by_role("link").click()
    reader.find(".model-import input").wait_for(state="attached")
    yield reader
    reader.page.context.close()


@pytest.fixture
def reader(started):
    started.go("arch/model")
    yield started
    assert started.faults == []


def test_a_file_saved_on_windows_is_read_and_travels_in_the_link(reader, visit, tmp_path):
    text = json.dumps(TOY, indent=2).replace("\n", "\r\n")
    # The last shares its name with the preset in use, and is no edit of it.
    for name, encoding in [("wide", "utf-16"), ("dsv3", "utf-8-sig")]:
        pick(reader, tmp_path, f"{name}.json", text.encode(encoding))
        assert f"{TOY_PARAMS:,} parameters" in shown(reader, ".understood", f"{name}:")

    fresh = visit(reader.link)
    assert "rules for Llama" in shown(fresh, ".understood", "dsv3:")
    assert fresh.figures()["total_params"] == TOY_PARAMS
    fresh.go("infer/step")
    expected = rooflab.infer(model=tmp_path / "dsv3.json").step_s
    assert fresh.figures()["step_s"] == pytest.approx(expected, rel=1e-9)
    assert not any("python" in name for name in fresh.requests)


def test_a_refusal_names_its_cause_and_keeps_the_model(reader, tmp_path):
    before = reader.figures(), reader.link
    for name, content, why in [
        ("family.json", json.dumps({**TOY, "model_type": "rwkv99"}), "rwkv99"),
        ("key.json", json.dumps({**TOY, "num_secret_experts": 4}), "num_secret_experts"),
        ("heads.json", json.dumps({**TOY, "num_key_value_heads": 3}), "num_key_value_heads"),
        ("cut.json", json.dumps(TOY)[:-20], "not valid JSON"),
        ("empty.json", "", "not valid JSON"),
        ("deep.json", "[" * 100_000, "nested"),
        ("large.json", " " * 20_000_001, "20 MB"),
        ("weights.bin", "\0\1\2", "text"),
        ("difflib.py", "raise SystemExit", "complete config.json"),
        ("gpu.yaml", "spec: gpu/1\nid: a\nname: a\n", "BF16"),
        ("engine.yaml", "spec: engine/1\nid: a\nname: a\n", "--specs"),
        ("twice.yaml", "spec: model/1\nid: a\nid: b\n", "line 3"),
        ("nested.yaml", "spec: " + "[" * 100_000, "nested"),
        ("long.yaml", 'spec: "' + "a" * 900_000, "line 1"),
        ("odd.yaml", "spec: model/1\nid: a\nname: 2026-01-01\nhidden: .nan\n", "Hidden size"),
    ]:
        pick(reader, tmp_path, name, content.encode())
        message = shown(reader, ".refusal", name)
        assert why in message
        assert message.count(name) == 1
        assert (reader.figures(), reader.link) == before


def test_quantisation_settings_may_come_in_a_second_file(reader, tmp_path):
    paths = [tmp_path / "toy (1).json", tmp_path / "hf_quant_config (1).json"]
    for path, content in zip(paths, [TOY, {"quantization": {"quant_algo": "FP8"}}], strict=True):
        path.write_text(json.dumps(content))
    reader.find(".model-import input[type=file]").set_input_files(paths)
    assert "FP8" in shown(reader, ".understood", "hf_quant_config.json")


def test_markup_in_a_name_stays_text_on_every_page_and_in_the_saved_spec(reader, tmp_path):
    reader.page.evaluate(_SEND, ["paste", json.dumps({**TOY, "_name_or_path": MARKUP}), ""])
    shown(reader, ".understood", MARKUP)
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
    shown(reader, ".understood", MARKUP)
    assert reader.link == link


def test_it_takes_the_specs_that_the_command_takes(reader, tmp_path):
    for path in (data_dir("specs") / "models" / f"{name}.yaml" for name in ("kimik3", "dsv41f")):
        size = rooflab.model(path)
        pick(reader, tmp_path, path.name, path.read_bytes())
        shown(reader, ".understood", f"{size.name} (imported): {size.total_params:,}")

    rooflab.model("llama31_8b", out=tmp_path / "llama.yaml")
    spec = yaml.safe_load((tmp_path / "llama.yaml").read_text(encoding="utf-8"))
    plain = yaml.safe_dump({key: spec[key] for key in spec.keys() - {"id", "name", "sources"}})
    rare = "id: &number 4090\t# a tab\nname: *number\nsources: [{title: Why?}]\n"
    reader.find('[data-action="paste"]').click()
    reader.find("textarea").fill(f"---\n{rare}{plain}")
    reader.find(".model-import [type=submit]").click()
    shown(reader, ".understood", "4090: 8,030,261,248")


def test_a_model_that_is_picked_during_an_import_stays(reader):
    reader.choose("model", "dsv3")
    reader.page.evaluate(
        f"""(dropped) => {{
            ({_SEND})(dropped);
            rooflab.modules["state/store.js"].store.update({{model: "qwen35"}});
        }}""",
        ["drop", json.dumps(TOY), "toy.json"],
    )
    reader.find(".python-busy").wait_for(state="hidden")
    assert reader.control("model").get_by_role("combobox").get_attribute("data-value") == "qwen35"
    assert "spec=" not in reader.link


def test_a_gguf_file_of_any_size_is_read_by_its_header(reader, visit, tmp_path):
    path = tiny_gguf.qwen35moe().write(tmp_path / "huge.gguf", weights=False)
    expected = rooflab.model(path)
    with path.open("ab") as file:
        file.truncate(10**11)  # It takes no room on the disk.
    reader.find(".model-import input[type=file]").set_input_files(path)
    assert "stored as F16" in shown(reader, ".understood", "huge:")
    figures = visit(reader.link).figures()
    assert figures["total_params"] == expected.total_params
    assert figures["weights_bytes"] == pytest.approx(expected.weights_bytes, abs=0.01)


def test_a_split_set_is_chosen_together(reader, shared):
    parts = sorted((shared / "samples/llama-cpp").glob("toy-moe-*-of-*"))
    picker = reader.find(".model-import input[type=file]")
    picker.set_input_files(parts[1])
    assert parts[0].name in shown(reader, ".refusal", "is missing")
    picker.set_input_files(parts)
    assert "stored as Q4_K_M" in shown(reader, ".understood", "27,301,120 parameters")
