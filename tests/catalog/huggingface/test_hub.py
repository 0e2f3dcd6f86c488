"""A model that is not bundled is read from the Hugging Face Hub, here from a mock of it."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

import rooflab
from catalog.huggingface.configs import LLAMA, saved
from rooflab.catalog.huggingface import hub
from rooflab.errors import RooflabError

COMMIT, OLD_COMMIT = "a" * 40, "b" * 40
SIDECAR = {"quantization": {"quant_algo": "FP8", "kv_cache_quant_algo": "FP8"}}
REPOSITORIES = {
    "lab/Mine": {"config.json": LLAMA},
    "lab/Mine-FP8": {"config.json": LLAMA, "hf_quant_config.json": SIDECAR},
    "lab/Gated": {"config.json": LLAMA},
    "lab/Odd": {"config.json": {**LLAMA, "model_type": "rwkv7"}},
    "lab/Huge": {"config.json": LLAMA},
    "lab/Llama-3.1-8B-X-GGUF": {},
}
TABLE = "model,gpu,engine,tp,isl,osl,concurrency,tpot_ms\n{},H100,sglang,1,1024,128,8,9\n"


class Hub(BaseHTTPRequestHandler):
    """Answers `/owner/name/resolve/revision/file` with the real one's statuses and headers."""

    def answer(self):
        self.server.paths.append(self.path)
        name, _, rest = self.path[1:].partition("/resolve/")
        revision, _, file = rest.partition("/")
        if name == "lab/Slow":
            self.server.closing.wait(5)
            return b""
        commit = {"main": COMMIT, "v1": OLD_COMMIT}.get(revision, revision)
        status, error, document = 200, "", REPOSITORIES.get(name, {}).get(file)
        if name == "lab/Busy":
            status = 503
        elif name not in REPOSITORIES:
            status, error = 401, "RepoNotFound"
        elif name == "lab/Gated" and self.headers["Authorization"] != "Bearer made_up":
            status, error = 401, "GatedRepo"
        elif commit not in (COMMIT, OLD_COMMIT):
            status, error = 404, "RevisionNotFound"
        elif not document:
            status, error = 404, "EntryNotFound"
        elif commit == OLD_COMMIT:
            document = {**document, "num_hidden_layers": 2}
        body = json.dumps(document).encode()
        self.send_response(status)
        self.send_header("X-Error-Code", error)
        self.send_header("X-Repo-Commit", commit)
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.send_header("Content-Length", str(10**9 if name == "lab/Huge" else len(body)))
        self.end_headers()
        return body

    def do_HEAD(self):
        self.answer()

    def do_GET(self):
        self.wfile.write(self.answer())

    def log_message(self, *_):
        pass


@pytest.fixture
def requested(monkeypatch, tmp_path):
    """The paths that the mock was asked for. The cache starts empty."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.paths, server.closing = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        # The library has read its environment variables into these.
        for name, value in {
            "ENDPOINT": endpoint,
            "HUGGINGFACE_CO_URL_TEMPLATE": endpoint + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path / "cache"),
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_TELEMETRY": True,
        }.items():
            monkeypatch.setattr(constants, name, value)
        monkeypatch.setattr(hub, "_already_read", {})
        monkeypatch.chdir(tmp_path)
        yield server.paths
        server.closing.set()
        server.shutdown()


def go_offline(monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(hub, "_already_read", {})


def test_the_suite_is_offline():
    assert os.environ["HF_HUB_OFFLINE"] == "1"
    with pytest.raises(RooflabError, match="HF_HUB_OFFLINE"):
        rooflab.model("lab/Mine")


def test_only_the_config_is_fetched_and_it_then_works_offline(requested, monkeypatch):
    size = rooflab.model("lab/Mine")
    assert (size.name, size.total_params) == ("Mine", 8_030_261_248)  # Llama-3.1-8B's card
    assert {path.rpartition("/")[2] for path in requested} == {"config.json", hub.SIDECAR}
    assert rooflab.infer("lab/Mine").step_s == rooflab.infer("llama31_8b").step_s
    assert "lab/Mine" in str(rooflab.plan("lab/Mine", gpus=1).to_dict()["launch"])
    requested.clear()
    go_offline(monkeypatch)
    assert (rooflab.model("lab/Mine"), requested) == (size, [])


def test_a_quantisation_file_beside_the_config_counts(requested):
    assert rooflab.model("lab/Mine-FP8").weights_bytes < 0.6 * 2 * 8_030_261_248


def test_a_cache_with_only_the_config_says_what_it_cannot_tell(requested, monkeypatch, tmp_path):
    folder = tmp_path / "cache/models--lab--Cached"
    for inner in ("refs", f"snapshots/{COMMIT}"):
        (folder / inner).mkdir(parents=True)
    (folder / "refs/main").write_text(COMMIT)
    saved(folder / "snapshots" / COMMIT, LLAMA)
    go_offline(monkeypatch)
    assert "hf_quant_config.json" in rooflab.model("lab/Cached").notes[-1]


@pytest.mark.parametrize(
    ("name", "layers"),
    [
        ("https://huggingface.co/lab/Mine", 32),
        ("hf.co/lab/Mine/blob/main/config.json", 32),
        ("huggingface.co/lab/Mine/tree/v1?x=1", 2),
        ("lab/Mine@v1", 2),
    ],
)
def test_an_address_or_a_revision_names_a_repository(requested, name, layers):
    assert rooflab.model(name).layers == layers


def test_a_gated_repository_needs_the_token(requested, monkeypatch):
    with pytest.raises(RooflabError, match=r"gated.*HF_TOKEN"):
        rooflab.model("lab/Gated")
    monkeypatch.setenv("HF_TOKEN", "made_up")
    assert rooflab.model("lab/Gated").layers == 32


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("google/gemma-3-4b-itt", r"no such repository.*nearest.*google/gemma-3-4b-it\b"),
        ("lab/Llama-3.1-8B-X-GGUF", r"no config\.json.*GGUF.*nearest.*(?i:llama)"),
        ("lab/Mine@v9", "no such revision"),
        ("lab/Busy", "status 503"),
        ("lab/Slow", "did not answer in time"),
        ("lab/Huge", "larger than 20"),
        ("lab/Odd", "lab/Odd: .*rwkv7"),
        ("lab/a--b", "no repository can have that name"),
    ],
)
def test_a_failure_names_its_cause(requested, monkeypatch, name, message):
    if name == "lab/Slow":
        monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 0.1)
    with pytest.raises(RooflabError, match=message):
        rooflab.model(name)


def test_no_path_and_no_bundled_name_is_sent(requested, tmp_path):
    (tmp_path / "models").mkdir()
    for name in ("models/mine", "a/b.json", "a/b.gguf", "./a/b", "a/b/c", "~/a", tmp_path / "a/b"):
        with pytest.raises(RooflabError):
            rooflab.model(name)
    assert rooflab.model("https://huggingface.co/google/gemma-3-4b-it").layers == 34
    assert requested == []


def test_a_table_makes_no_request_but_a_flag_does(requested, tmp_path):
    (tmp_path / "runs.csv").write_text(TABLE.format("lab/Mine"))
    with pytest.raises(RooflabError, match="unknown model 'lab/Mine'"):
        rooflab.check("runs.csv")
    assert requested == []
    (tmp_path / "preset.csv").write_text(TABLE.format("llama31_8b"))
    [ours], [preset] = (
        rooflab.check("runs.csv", model="lab/Mine").rows,
        rooflab.check("preset.csv").rows,
    )
    assert ours.modeled == pytest.approx(preset.modeled)
