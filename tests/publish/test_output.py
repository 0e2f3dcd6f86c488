import json
import os
from pathlib import Path

import pytest

from rooflab.errors import RooflabError
from rooflab.publish.output import MARKER, replacing

OLD = {"index.html": "old", "data/deep/old.js": "old", "zh/index.html": "old"}
NEW = {"index.html": "new", "assets/app.js": "new", "zh/index.html": "new"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def build(out, files, error=None, *, force=False):
    with replacing(out, force=force) as staging:
        write(staging, files)
        if error:
            raise error


def snapshot(folder):
    """Everything under a folder: a file's text, or None for a folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_text() if path.is_file() else None
        for path in folder.rglob("*")
    }


def files_in(folder):
    return {k: text for k, text in snapshot(folder).items() if text is not None and k != MARKER}


def test_a_build_appears_only_once_it_is_done(tmp_path):
    out = tmp_path / "missing" / "parents" / "site"
    with replacing(out) as staging:
        assert staging.name.startswith(".rooflab-")
        assert snapshot(staging) == {}
        write(staging, NEW)
        assert not (out / "index.html").exists()
    assert files_in(out) == NEW
    assert json.loads((out / MARKER).read_text())["files"] == sorted(NEW)


def test_a_rebuild_equals_a_fresh_build(tmp_path):
    build(tmp_path / "rebuilt", OLD)
    build(tmp_path / "rebuilt", NEW)
    build(tmp_path / "fresh", NEW)
    assert snapshot(tmp_path / "rebuilt") == snapshot(tmp_path / "fresh")


def test_files_that_the_build_did_not_write_stay(tmp_path):
    own = {"CNAME": "lab.example", ".git/HEAD": "ref", "data/notes.txt": "mine"}
    build(tmp_path, OLD)
    write(tmp_path, own)
    build(tmp_path, NEW)
    assert files_in(tmp_path) == NEW | own


def test_a_file_and_a_folder_can_trade_places(tmp_path):
    build(tmp_path, {"a": "file", "b/x": "inside"})
    build(tmp_path, {"a/x": "inside", "b": "file"})
    assert files_in(tmp_path) == {"a/x": "inside", "b": "file"}


def test_a_gitignore_counts_as_empty_and_is_kept(tmp_path):
    write(tmp_path, {".gitignore": "mine"})
    build(tmp_path, OLD | {".gitignore": "built"})
    build(tmp_path, NEW)
    assert files_in(tmp_path) == NEW | {".gitignore": "mine"}


def test_what_a_killed_build_left_does_not_block_the_next(tmp_path):
    write(tmp_path, {".rooflab-left/index.html": "half"})
    build(tmp_path, NEW)
    assert (tmp_path / "index.html").read_text() == "new"


@pytest.mark.parametrize("error", [RuntimeError, KeyboardInterrupt, FileNotFoundError])
def test_a_failed_build_changes_nothing(tmp_path, error):
    build(tmp_path / "site", OLD)
    before = snapshot(tmp_path)
    for out in (tmp_path / "site", tmp_path / "missing" / "site"):
        with pytest.raises(error):
            build(out, NEW, error)
    assert snapshot(tmp_path) == before


# A swap is 8 renames: the marker, 3 files out, 3 files in, and the marker again.
@pytest.mark.parametrize("failing", range(8))
def test_a_failure_at_any_point_of_the_swap_is_undone(tmp_path, monkeypatch, failing):
    build(tmp_path, OLD)
    before, calls, replace = snapshot(tmp_path), iter(range(100)), Path.replace

    def flaky(source, target):
        if next(calls) == failing:
            raise OSError("disk full")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", flaky)
    with pytest.raises(RooflabError, match="disk full"):
        build(tmp_path, NEW)
    assert snapshot(tmp_path) == before


def test_someone_elses_file_is_not_overwritten(tmp_path):
    build(tmp_path, OLD)
    write(tmp_path, {"assets/app.js": "mine"})
    before = snapshot(tmp_path)
    with pytest.raises(RooflabError, match=r"app\.js is in the way"):
        build(tmp_path, NEW)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    "files",
    [{"thesis.tex": ""}, {"index.html": "", ".gitignore": ""}, {MARKER: "{"}, {MARKER: "[]"}],
)
def test_another_folder_is_refused_before_any_work(tmp_path, files):
    write(tmp_path, files)
    with pytest.raises(RooflabError, match="not a rooflab site"):
        build(tmp_path, NEW, AssertionError("the build ran"))
    assert snapshot(tmp_path) == files


@pytest.mark.parametrize(("out", "message"), [("a", "is a file"), ("a/site", "cannot write")])
def test_a_file_is_refused(tmp_path, out, message):
    write(tmp_path, {"a": "mine"})
    with pytest.raises(RooflabError, match=message):
        build(tmp_path / out, NEW, AssertionError("the build ran"))
    assert snapshot(tmp_path) == {"a": "mine"}


def test_an_edited_marker_cannot_reach_outside_the_site(tmp_path):
    listed = ["../mine", str(tmp_path / "mine"), "up/mine"]
    marker = json.dumps({"generator": "rooflab", "files": listed})
    write(tmp_path, {"mine": "kept", f"site/{MARKER}": marker})
    (tmp_path / "site" / "up").symlink_to(tmp_path)
    build(tmp_path / "site", NEW)
    assert (tmp_path / "mine").read_text() == "kept"


def test_the_current_folder_can_be_the_site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    build(Path(), OLD)
    build(Path(), NEW)
    assert files_in(Path()) == NEW


def test_a_symlink_is_followed_and_kept(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    build(tmp_path / "link", OLD)
    build(tmp_path / "link", NEW)
    assert (tmp_path / "link").is_symlink()
    assert files_in(tmp_path / "real") == NEW


@pytest.mark.parametrize("name", OLD)
@pytest.mark.parametrize("text", ["mine", ""])
def test_an_edited_file_is_refused_before_any_work(tmp_path, name, text):
    build(tmp_path, OLD)
    write(tmp_path, {name: text})
    before = snapshot(tmp_path)
    with pytest.raises(RooflabError, match=f"{name} is in the way: it was edited"):
        build(tmp_path, NEW, AssertionError("the build ran"))
    assert snapshot(tmp_path) == before


def test_an_edit_made_during_the_build_is_kept(tmp_path):
    build(tmp_path, OLD)
    with pytest.raises(RooflabError, match="it was edited"), replacing(tmp_path) as staging:  # noqa: PT012
        write(staging, NEW)
        write(tmp_path, {"index.html": "mine"})
    assert files_in(tmp_path) == OLD | {"index.html": "mine"}


def test_force_replaces_only_what_is_in_the_way(tmp_path):
    spared = {"data/deep/old.js": "edited", "CNAME": "added"}
    build(tmp_path, OLD)
    write(tmp_path, spared | {"index.html": "edited", "assets/app.js": "added"})
    build(tmp_path, NEW, force=True)
    build(tmp_path, NEW)
    assert files_in(tmp_path) == NEW | spared


def test_force_builds_among_other_files(tmp_path):
    write(tmp_path, {"thesis.tex": "mine", "index.html": "mine"})
    build(tmp_path, NEW, force=True)
    assert files_in(tmp_path) == NEW | {"thesis.tex": "mine"}


def test_a_site_without_hashes_is_judged_by_its_times(tmp_path):
    write(tmp_path, OLD | {MARKER: json.dumps({"generator": "rooflab", "files": [*OLD]})})
    for name, time in (dict.fromkeys(OLD, 1000) | {MARKER: 1001, "index.html": 1002}).items():
        os.utime(tmp_path / name, (time, time))
    with pytest.raises(RooflabError, match=r"index\.html is in the way: it was edited"):
        build(tmp_path, NEW)
    os.utime(tmp_path / "index.html", (1000, 1000))
    build(tmp_path, NEW)
    assert files_in(tmp_path) == NEW


def test_a_plain_copy_of_a_site_without_hashes_is_rebuilt(tmp_path):
    write(tmp_path, {MARKER: json.dumps({"generator": "rooflab", "files": [*OLD]})} | OLD)
    copied_first = (tmp_path / MARKER).stat().st_mtime - 1
    os.utime(tmp_path / MARKER, (copied_first, copied_first))
    build(tmp_path, NEW)
    assert files_in(tmp_path) == NEW
