"""Getting Python for the browser. No test here asks a registry for anything."""

import shutil
import zipfile

import pytest

from rooflab import RooflabError
from rooflab.publish.runtime import fetch


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, and a pip that sees only the wheels in `tmp_path`."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return tmp_path / "rooflab"


def test_a_download_with_another_checksum_is_refused(cache, tmp_path, monkeypatch):
    recipe = shutil.copytree(fetch.FOLDER, tmp_path / "recipe")
    pinned = fetch.cached_path()
    (recipe / "wheels.txt").write_text(f"toy==1.0 --hash=sha256:{'0' * 64}\n")
    (tmp_path / "toy-1.0-py3-none-any.whl").write_bytes(b"something else")
    monkeypatch.setattr(fetch, "FOLDER", recipe)
    assert fetch.cached_path() != pinned
    with pytest.raises(RooflabError, match=r"(?s)cannot get Python.*Expected sha256 0000"):
        fetch.runtime_path()
    assert list(cache.iterdir()) == []


def test_a_whole_copy_is_used_and_a_damaged_one_is_downloaded_again(cache, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(fetch, "_run", interrupted)
    path = fetch.cached_path()
    cache.mkdir()
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("part", "content")
    whole = path.read_bytes()
    assert fetch.runtime_path() == path

    for damaged in (whole[:-30], whole.replace(b"content", b"CONTENT")):
        path.write_bytes(damaged)
        with pytest.raises(KeyboardInterrupt):
            fetch.runtime_path()
        assert list(cache.iterdir()) == [path]


def test_a_cache_that_cannot_be_written_is_named(cache):
    cache.write_text("a file in the folder's place")
    with pytest.raises(RooflabError, match="set XDG_CACHE_HOME"):
        fetch.runtime_path()


def test_the_pins_name_no_host():
    for name in ("deno.json", "deno.lock", "wheels.txt"):
        assert "://" not in (fetch.FOLDER / name).read_text(encoding="utf-8")
