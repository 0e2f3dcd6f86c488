"""No command replaces an input, a file that is not its own, or an edited one, without --force."""

import ast
import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import rooflab
from rooflab.cli import main
from rooflab.outputs.file import check_file, write_file
from rooflab.outputs.ownership import REPORT, SITE

KERNEL = {"ph": "X", "cat": "kernel", "name": "gemm", "pid": 0, "tid": 7, "ts": 0, "dur": 5}
CONFIG = {
    "model_type": "llama",
    "hidden_size": 256,
    "intermediate_size": 512,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 4,
    "max_position_embeddings": 4096,
    "tie_word_embeddings": False,
    "vocab_size": 1000,
}
COMMANDS = {
    "trace {} --html": json.dumps({"traceEvents": [KERNEL]}),
    "simulate batching {} --html": "arrival,prompt,output\n0,8,2\n",
    "route {} --html": "phase,step,layer,slot,expert\n1,0,0,0,1\n1,1,0,0,0\n",
    "model {} --out": json.dumps(CONFIG),
}


def run(*words):
    return CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)


def refused(result, cause):
    return (result.exit_code, result.stdout) == (2, "") and cause in result.stderr


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=COMMANDS, ids=lambda command: command.split()[0])
def write(request):
    """Runs a command on the file `in`, with the output that it is given."""
    Path("in").write_text(COMMANDS[request.param])
    return lambda *out: run(*request.param.format("in").split(), *out)


def test_an_input_stays_under_any_name(write):
    before = Path("in").read_bytes()
    Path("soft").symlink_to("in")
    Path("hard").hardlink_to("in")
    Path("here").symlink_to(".")
    for out in ("in", "./in", Path("in").absolute(), "soft", "hard", "here/in", "absent/../in"):
        assert refused(write(out), "it is the input")
    assert Path("in").read_bytes() == before


def test_only_its_own_unedited_output_is_replaced(write):
    out = Path("out")
    out.write_text("mine")
    assert refused(write(out), "rooflab did not write it")
    assert out.read_text() == "mine"
    assert write(out, "--force").exit_code == 0
    written = out.read_bytes()
    assert write(shutil.copy(out, "moved")).exit_code == 0
    for edited in (b" " + written, written + b"mine\n"):
        out.write_bytes(edited)
        assert refused(write(out), "it was edited")
        assert out.read_bytes() == edited
    assert sorted(path.name for path in Path().iterdir()) == ["in", "moved", "out"]


def test_a_forgotten_output_name_loses_nothing():
    for name in ("a.json", "b.json"):
        Path(name).write_text(COMMANDS["trace {} --html"])
    assert refused(run("trace", "--html", "a.json", "b.json"), "a.json is in the way")
    assert refused(run("trace", ".", "--html", "a.json"), "a.json is in the way")
    assert refused(run("simulate", "batching", "--html", "a.json"), "a.json is in the way")


@pytest.mark.parametrize("command", ["trace", "route", "simulate batching"])
def test_the_refusal_comes_before_the_input_is_read(command):
    Path("out").write_text("mine")
    assert refused(run(*command.split(), "absent", "--html", "out"), "out is in the way")


def test_a_spec_of_its_own_stays_when_it_is_read_or_a_report_is_written():
    Path("specs").mkdir()
    rooflab.model("qwen35", out="specs/m.yaml")
    for model, specs in (("specs/m.yaml", ()), ("dsv3", "specs")):
        with pytest.raises(rooflab.RooflabError, match="it is the input"):
            rooflab.model(model, specs=specs, out="specs/m.yaml")
    assert refused(run("simulate", "--html", "specs/m.yaml"), "another kind")
    rooflab.model("dsv3", specs="specs", out="specs/m.yaml", force=True)
    assert rooflab.model("specs/m.yaml").id == "dsv3"


def test_a_spec_that_lacks_only_its_checksum_line_is_written_again():
    rooflab.model("qwen35", out=(out := Path("m.yaml")))
    written = out.read_bytes()
    out.write_bytes(b"".join(written.splitlines(keepends=True)[:-1]))
    rooflab.model("qwen35", out=out)
    assert out.read_bytes() == written


def test_links_and_permissions_stay():
    real = Path("real")
    real.touch(mode=0o600)
    Path("link").symlink_to(real)
    write_file("link", "page", REPORT)
    assert real.read_text().startswith("page\n")
    assert real.stat().st_mode & 0o777 == 0o600
    real.chmod(0o400)
    with pytest.raises(rooflab.RooflabError, match="read-only"):
        write_file("link", "other", REPORT)


def test_a_failed_write_leaves_the_old_file(monkeypatch):
    write_file("out", "old", REPORT)

    def half(path, data):
        path.write_text("ha")
        raise OSError(28, "disk full")

    monkeypatch.setattr(Path, "write_bytes", half)
    with pytest.raises(rooflab.RooflabError, match="disk full"):
        write_file("out", "new", REPORT)
    assert [path.read_text()[:4] for path in Path().iterdir()] == ["old\n"]


def test_the_single_file_of_the_first_release_is_known():
    Path("lab.html").write_text('<!doctype html>\n<meta name="generator" content="rooflab">\n')
    assert check_file("lab.html", SITE) == Path("lab.html").resolve()
    with pytest.raises(rooflab.RooflabError, match="in the way"):
        check_file("lab.html", REPORT)


def test_nothing_else_in_the_package_writes():
    """The build and the fit fill temporary folders, which `outputs` then puts in place.

    `method_docs` is no command: it makes two of the repository's own docs again. The cache and
    the browser's runtime are written to folders that are rooflab's alone, as is a pasted result.
    """
    package, writing = Path(rooflab.__file__).parent, {"write_text", "write_bytes", "rmtree"}
    found = {
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in writing
        if path.parent.name != "outputs"
    }
    assert found == {
        "publish/site.py",
        "calibration/fit.py",
        "publish/method_docs.py",
        "cache.py",
        "diagnosis/reading.py",
        "publish/runtime/prepare.py",
    }
