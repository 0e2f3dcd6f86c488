"""`rooflab build --measurements`."""

import base64
import gzip
import json
import re

import pytest

import rooflab
from publish import team
from publish.scripts import value_of
from rooflab import RooflabError
from rooflab.catalog import load_catalog
from rooflab.measurements.team_runs import read_team_runs
from rooflab.publish.team_runs import with_team_runs


def read(folder, *, anonymize=False, **defaults):
    return read_team_runs(
        folder, load_catalog(), defaults, anonymize=anonymize, site=folder / "site"
    )


def unpacked(text):
    """The text, and every gzip stream that it holds in base64."""
    streams = re.findall(r"H4sI[A-Za-z0-9+/]+=*", text)
    return text + "".join(gzip.decompress(base64.b64decode(s)).decode("latin-1") for s in streams)


def test_an_anonymized_site_holds_nothing_private(tmp_path, build_only):
    folder = team.write(tmp_path / team.PRIVATE)
    build_only()  # the rest is made from specs alone
    built = rooflab.build(tmp_path / "site", measurements=folder, anonymize=True)
    assert built.own_points == 6
    files = [path for path in (tmp_path / "site").rglob("*") if path.is_file()]
    whole = "".join(f"{p.relative_to(tmp_path)} {unpacked(p.read_text())}" for p in files)
    assert "19.125" in (tmp_path / "site" / "evidence" / "team_runs.js").read_text()
    for private in (team.PRIVATE, team.DATE, str(tmp_path), "moe.csv"):
        assert private not in whole


def test_a_teams_runs_join_the_published_ones_and_keep_their_label(tmp_path):
    team_runs = read(team.write(tmp_path))
    data, scripts = with_team_runs(load_catalog(), team_runs.points)
    runs = value_of(scripts["runs/team/qwen3_32b.js"])
    mine = [(r["tpot_s"], r["source"], r["url"]) for r in runs if r.get("from_team")]
    assert mine == [(0.0075, team.FORMULA, ""), (0.019125, "zqxjvkwp/zqxjvkwp.json", "")]
    assert sum(data["runs"]["qwen3_32b"]["gpus"].values()) == len(runs) > 2
    assert "/home/" not in "".join(scripts.values())
    assert [("notes.txt" in note, "Line 4" in note) for note in team_runs.notes] == [(1, 0), (0, 1)]


def test_conditions_win_over_the_file_and_flags_only_fill_gaps(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(team.RESULT))
    with pytest.raises(RooflabError, match=r"a\.json.*--hw.*conditions\.yaml"):
        read(tmp_path)
    [point] = read(tmp_path, hw="H100", layout="tp8").points
    assert (point.values["gpu"], point.values["tp"]) == ("H100", 2)
    (tmp_path / "conditions.yaml").write_text("hw: B200\nlayout: tp4")
    [point] = read(tmp_path, hw="H100").points
    assert (point.values["gpu"], point.values["tp"]) == ("B200", 4)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("conditions.yaml", "gpu_type: H100", "unknown condition 'gpu_type'"),
        ("conditions.yaml", "- H100", "hw: H200"),
        ("conditions.yaml", "hw: [", "conditions.yaml"),
        ("runs.csv", "a,b", "no header"),
        ("notes.txt", "a,b", "holds no measurement"),
    ],
)
def test_a_bad_folder_stops_the_build(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(RooflabError, match=cause):
        rooflab.build(tmp_path / "site", measurements=tmp_path)
    assert not (tmp_path / "site").exists()


def test_anonymize_needs_measurements(tmp_path):
    with pytest.raises(RooflabError, match="--anonymize can be used only with"):
        rooflab.build(tmp_path, anonymize=True)
