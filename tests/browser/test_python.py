"""The Python package in the browser's worker, in Chromium, Firefox and WebKit."""

import base64
import gzip
import json
import shutil
import sys
from pathlib import Path

import pytest

import rooflab
from browser import firefox, webkit
from browser.reader import Reader
from browser.test_import import TOY, TOY_PARAMS, pick, shown
from rooflab.publish.languages import load_languages

_CALL = """async ([name, options, contents]) => {
    const files = Object.entries(contents).map(([name, base64]) =>
        new File([Uint8Array.fromBase64(base64)], name));
    const {python, InputError} = rooflab.modules["state/python.js"];
    return JSON.stringify(await python(name, options, files).catch((error) => {
        if (error instanceof InputError) return {error: error.message};
        throw error;
    }));
}"""
# Gives the page's answer to a dropped file, whatever that is.
_DROP = """async (text) => {
    const until = async (find) => {
        while (!find()) await new Promise((resolve) => setTimeout(resolve, 50));
        return find();
    };
    const box = await until(() => document.querySelector(".model-import:has(input)"));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "toy.json"));
    box.dispatchEvent(Object.assign(new Event("drop", {bubbles: true}), {dataTransfer}));
    const answers = ":is(.understood, .refusal, .python-failure):not(:empty)";
    return (await until(() => box.querySelector(answers))).textContent;
}"""

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SMALL = {"model": "llama31_8b", "hw": "H100"}
CALLS = [
    ("list", {}),
    ("model", {"model": "toy.json"}),
    ("infer", {"model": "dsv3", "hw": "B200", "batch": [1, 64]}),
    ("serve", {**SMALL, "hw": "my_gpu.yaml", "concurrency": 32}),
    ("speculate", SMALL),
    ("train", SMALL),
    ("rl", SMALL),
    ("plan", {**SMALL, "gpus": 1}),
    ("simulate", {**SMALL, "kind": "batching", "file": "requests.csv"}),
    ("check", {"file": "vllm_result.json", **SMALL, "layout": "tp1"}),
    ("fit", {"runs": ["runs.csv", "vllm_result.json"], **SMALL, "layout": "tp1"}),
    ("trace", {"files": ["trace.json.gz"]}),
    ("trace", {"files": ["ncu.csv"]}),
    ("route", {"path": "chat.route.csv"}),
    ("infer", {"model": "no such model"}),
    ("model", {"model": "gone.json"}),
]


@pytest.fixture
def files(tmp_path, monkeypatch):
    """In the current folder, as the worker has them. Gives each in base64."""
    monkeypatch.chdir(tmp_path)
    contents = {path.name: path.read_bytes() for path in EXAMPLES.iterdir() if path.is_file()}
    contents["toy.json"] = json.dumps(TOY).encode("utf-16")
    contents["trace.json.gz"] = gzip.compress(contents["decode_step.json"])
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    return {name: base64.b64encode(content).decode() for name, content in contents.items()}


def assert_as_native(text, name, options):
    options = dict(options)
    try:
        result = getattr(rooflab, name)(*options.pop("files", ()), **options)
        expected = result if name == "list" else result.to_dict()
    except rooflab.RooflabError as error:
        expected = {"error": str(error)}
    found = json.loads(text, parse_float=lambda x: pytest.approx(float(x), rel=1e-9, abs=1e-15))
    assert found == json.loads(json.dumps(expected)), name


def test_every_command_gives_the_json_of_native_python(browser, site, files, tmp_path):
    """In the single file, which may request nothing but itself."""
    address = shutil.copy(site / "rooflab.html", tmp_path / "my lab.html").as_uri()
    reader = Reader(browser, address).open(f"{address}#arch/model")
    refused = []
    for name, options in CALLS:
        text = reader.page.evaluate(_CALL, [name, options, files])
        assert_as_native(text, name, options)
        refused.append(text.startswith('{"error"'))
    assert refused == [False] * (len(CALLS) - 2) + [True] * 2
    gone = reader.page.evaluate(_CALL, ["model", {"model": "toy.json"}, {}])
    assert "toy.json" in json.loads(gone)["error"]
    reader.page.context.close()
    assert reader.faults == []


def test_it_loads_late_shows_progress_and_works_after_a_cancel(visit, roots, tmp_path):
    """Over HTTP, in Chinese."""
    words = next(each for each in load_languages() if each.code == "zh").text
    reader = visit("#arch/model", root=roots["http"], language="zh")
    assert not any("python" in name for name in reader.requests)
    held = []
    reader.page.route("**/rooflab.tar.0.js*", lambda route: held.append(route))
    with reader.page.expect_request("**/rooflab.tar.0.js*"):
        reader.find('[data-action="paste"]').click()

    pick(reader, tmp_path, "toy.json", json.dumps(TOY).encode())
    bar = reader.find(".python-busy progress[value]")
    assert 0.5 < float(bar.get_attribute("value")) < 1
    with reader.page.workers[0].expect_event("close"):
        reader.find(".python-busy button").click()
    assert not bar.is_visible()
    assert reader.link == "#arch/model"

    held[0].continue_()
    pick(reader, tmp_path, "rwkv.json", json.dumps({**TOY, "model_type": "rwkv"}).encode())
    assert words("import.refusal.unknown_family", family="rwkv") in shown(
        reader, ".refusal", "rwkv"
    )
    pick(reader, tmp_path, "odd.yaml", b"spec: model/1\nid: a\nname: a\ncolour: red\n")
    assert words("editing.unknown_field", name="colour") in shown(reader, ".refusal", "odd.yaml")
    pick(reader, tmp_path, "toy.json", json.dumps(TOY).encode())
    shown(reader, ".understood", f"{TOY_PARAMS:,}")
    assert reader.requests.count("assets/python/pyodide.js.0.js") == 1


@pytest.mark.parametrize(
    ("removed", "cause"),
    [(" 'wasm-unsafe-eval'", "WebAssembly"), (" worker-src blob:;", "worker"), ("", "libraries")],
)
def test_if_python_cannot_start_the_page_says_why_and_gives_the_command(
    browser, site, roots, tmp_path, removed, cause
):
    """A host's policy forbids WebAssembly or workers, or a copy of the site lacks a file."""
    reader = Reader(browser, roots["http"])
    html = (site / "index.html").read_text(encoding="utf-8").replace(removed, "")
    reader.page.route("**/index.html", lambda route: route.fulfill(body=html))
    if not removed:
        reader.page.route("**/libraries.tar.zst.1.js*", lambda route: route.abort())
    reader.open("#arch/model")
    pick(reader, tmp_path, "it's mine.json", json.dumps(TOY).encode())
    assert cause in shown(reader, ".python-failure small", "Cause")
    command = reader.find(".python-failure code").text_content()
    assert command == "rooflab model './it'\\''s mine.json'"
    assert not reader.find(".python-busy").is_visible()
    reader.page.context.close()


def assert_python_runs(driver, address, files):
    def run(function, argument):
        return driver.execute_script(f"return ({function})(arguments[0])", [argument], sandbox=None)

    driver.navigate(f"{address}#arch/model")
    assert f"{TOY_PARAMS:,}" in run(_DROP, json.dumps(TOY))
    name, options = "infer", {"model": "toy.json", "batch": [1, 64]}
    assert_as_native(run(_CALL, [name, options, files]), name, options)


def test_firefox_runs_it_from_a_file(site, files, tmp_path_factory):
    program = firefox.find_firefox()
    assert program, "no Firefox found: run `make browser`, or set ROOFLAB_FIREFOX"
    with firefox.driving(program, tmp_path_factory.mktemp("firefox")) as driver:
        assert_python_runs(driver, (site / "index.html").as_uri(), files)


@pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK needs Linux")
def test_webkit_runs_it_from_the_single_file(site, files, tmp_path_factory):
    assert not webkit.missing_packages(), "no WebKit found: run `make browser`"
    with webkit.driving(tmp_path_factory.mktemp("webkit")) as driver:
        assert_python_runs(driver, (site / "rooflab.html").as_uri(), files)
