"""Links, the history, and what a reader types."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

import rooflab
from rooflab.resources import data_dir

MARKUP = '<img src="x" class="planted"><b>&amp;</b>'


def snapshot(reader):
    return reader.route, reader.settings(), reader.figures()


def query(reader):
    return {key: value for key, [value] in parse_qs(urlsplit(reader.link).query).items()}


@pytest.mark.parametrize("origin", ["file", "http"])
def test_a_copied_link_restores_the_state_in_any_language(visit, roots, origin):
    reader = visit("#infer/step", root=roots[origin])
    chosen = {"model": "glm53f", "hw": "GB300", "basis": "operator", "phase": "prefill"}
    chosen |= {"engine": "vllm", "kv": "fp8"}
    typed = {"layout": "tp2dp4ep8", "batch": "37", "context": "32K", "memory_fraction": "0.85"}
    for name, value in chosen.items():
        reader.choose(name, value)
    for name, text in typed.items():
        reader.type(name, text)
    state, link = snapshot(reader), reader.copy("link")
    assert state[1].items() >= (chosen | typed).items()
    assert link == reader.page.url

    other = visit(link, root=roots[origin])
    assert snapshot(other) == state
    for tag, page in (("zh", "zh/index.html"), ("en", "index.html")):
        with other.page.expect_navigation(wait_until="domcontentloaded"):
            other.page.click(f'[data-language][lang^="{tag}"]')
        assert other.copy("link") == roots[origin] + page + reader.link
        assert snapshot(other) == state


def test_a_link_leaves_defaults_out_but_names_the_layout(visit):
    reader = visit("?model=QWEN35&hw=h200&batch=32&src=modeled&utm_source=chat#infer/step")
    assert reader.notices() == []
    assert reader.copy("link") == f"{reader.root}index.html?layout=tp1#infer/step"


def test_back_and_forward(visit):
    reader = visit("#infer/step")
    states = [snapshot(reader)]

    def open_tab(tab, route):
        reader.page.click(f'[data-tab="{tab}"]')
        reader.page.wait_for_selector(f'.page[data-route="{route}"]:visible')

    for act in (
        lambda: reader.choose("model", "qwen38_27b"),
        lambda: open_tab("hw", "hw/compare"),
        lambda: reader.choose("vs", "B200"),
        lambda: reader.type("context", "64k"),
        lambda: open_tab("overview", "overview"),
    ):
        act()
        assert snapshot(reader) != states[-1]
        states.append(snapshot(reader))
    for steps, expected in ((-1, states[-2::-1]), (1, states[1:])):
        for state in expected:
            reader.travel(steps)
            assert snapshot(reader) == state


def drag(reader, name, *shares):
    """Drag a slider through some shares of its length, and give the values passed."""
    box = reader.control(name).locator("[type=range]").bounding_box()
    mouse, passed = reader.page.mouse, []
    for share in shares:
        mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        if not passed:
            mouse.down()
        passed.append(reader.settings()[name])
    mouse.up()
    return passed


def test_a_slider_drag_is_one_entry_in_the_history(visit):
    reader = visit("#infer/step")
    first = drag(reader, "batch", 0.6, 0.7, 0.8, 0.9)
    assert len(set(first)) == 4
    assert query(reader) == {"batch": first[-1]}
    second = drag(reader, "batch", 0.3, 0.2, 0.1)
    for steps, batch in ((-1, first[-1]), (-1, "32"), (2, second[-1])):
        reader.travel(steps)
        assert reader.settings()["batch"] == batch


def test_a_card_off_the_screen_waits_for_a_slider_and_then_catches_up(visit):
    reader = visit("#infer/step")
    reader.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
    slide = """(slider) => {
        slider.stepUp();
        slider.dispatchEvent(new Event("input"));
        return [...document.querySelectorAll("[aria-busy]")].map(({dataset}) => dataset.slot);
    }"""
    slider = reader.control("batch").locator("[type=range]")
    assert "memory" in slider.evaluate(slide)
    reader.find("[aria-busy]").first.wait_for(state="detached")
    figures, expected = reader.figures(), rooflab.infer(batch=48).to_dict()
    assert figures["kv_bytes"] == pytest.approx(expected["memory"]["kv_bytes"])
    assert (figures["max_batch"], figures["max_context"]) == (
        expected["max_batch"],
        expected["max_context"],
    )


def test_a_drag_that_returns_to_its_start_is_over_when_released(visit):
    reader = visit("?batch=1024#infer/step")
    assert drag(reader, "batch", 0.99, 0.5, 0.99)[-1] == "1024"
    assert query(reader) == {"batch": "1024"}
    entries = reader.page.evaluate("history.length")
    drag(reader, "batch", 0.3, 0.2)
    assert reader.page.evaluate("history.length") == entries + 1


@pytest.mark.parametrize(
    "bad",
    [
        {"model": "gpt9", "hw": "__proto__", "src": "exact", "batch": "-3", "context": "1e999"},
        {"layout": "tp3", "chunk": "2.5", "memory_fraction": "1.5", "v": "99"},
        {"layout": "eight", "batch": "NaN", "kv": MARKUP},
        {"layout": "tp8ep8", "model": "llama31_8b"},
    ],
)
def test_a_bad_value_in_a_link_is_named_and_the_rest_applies(visit, bad):
    reader = visit(f"?{urlencode({**bad, 'phase': 'prefill', 'engine': 'vllm'})}#infer/step")
    good = {name: value for name, value in bad.items() if value == "llama31_8b"}
    notices = reader.notices()
    assert len(notices) == len(bad) - len(good)
    assert [v for v in bad.values() if not any(v in text for text in notices)] == [*good.values()]
    expected = rooflab.infer(**good, phase="prefill", engine="vllm")
    assert reader.figures()["step_s"] == pytest.approx(expected.step_s, rel=1e-9)


def test_an_unknown_key_or_page_is_named_as_text(visit):
    reader = visit(f"?{urlencode({MARKUP: 1, 'batch': 7})}#infer/<i>nowhere")
    key, page = reader.notices()
    assert MARKUP in key
    assert "nowhere" in page
    assert reader.page.locator(".planted, #notices b, #notices i").count() == 0
    assert (reader.route, reader.settings()["batch"]) == ("overview", "7")
    reader.page.click("#notices button")
    assert reader.notices() == []


def test_markup_in_a_spec_stays_text(visit, build_only, tmp_path):
    build_only("overview", "overview_training", "infer_step", "hw_compare", "appendix_glossary")
    name = f"</script>{MARKUP}"
    more = f"name: '{name}'\nsources: [{{title: '{name} source'}}]\n"
    (specs := tmp_path / "specs").mkdir()
    for path, own in (
        ("models/llama31_8b.yaml", f"unconfirmed: ['{name} note']\n"),
        ("gpus/H20.yaml", ""),
    ):
        lines = (data_dir("specs") / path).read_text().partition("\nsources:")[0].splitlines()
        kept = "".join(f"{line}\n" for line in lines if not line.startswith("name:"))
        (specs / path.replace("/", "_")).write_text(kept + more + own)
    rooflab.build(tmp_path / "site", specs=specs)

    root = f"{(tmp_path / 'site').as_uri()}/"
    reader = visit("?model=llama31_8b&hw=H20", root=root, charts=True)
    for route, texts in (
        ("overview", [name, f"{name} note"]),
        ("infer/step", [f"{name} source", f"{name} note"]),
        ("hw/compare", [name]),
    ):
        reader.go(route)
        reader.read_through()
        assert [text for text in texts if text not in reader.page.inner_text("main")] == []
        assert reader.page.locator(".planted").count() == 0
    reader.find('[data-slot="speedup"] .nsewdrag').hover(force=True)
    assert name in reader.find(".hovertext").text_content()


@pytest.mark.parametrize(
    ("name", "texts", "good"),
    [
        ("layout", {"tp3": "TP 3", "tp8ep3": "EP 3", "eight": "tp8ep8"}, "tp2dp2ep4"),
        ("batch", {"0": "65,536", "1.5": "whole", "many": "whole", "1M": "65,536"}, "5"),
    ],
)
def test_impossible_typing_gets_a_message_and_the_answer_stays(visit, name, texts, good):
    reader = visit("?context=2048#infer/step")
    before = reader.figures(), reader.link
    for text, hint in texts.items():
        reader.type(name, text)
        assert hint in reader.message(name)
        assert reader.settings()[name] == text
        assert (reader.figures(), reader.link) == before
    reader.type(name, good)
    assert (reader.message(name), query(reader)[name]) == ("", good)
    assert reader.figures() != before[0]


def test_a_layout_that_a_new_model_cannot_run_gives_way_with_a_notice(visit):
    reader = visit("?layout=tp8ep8#infer/step")
    reader.choose("model", "llama31_8b")
    [notice] = reader.notices()
    assert "tp8ep8" in notice
    assert query(reader) == {"model": "llama31_8b"}
