"""A team's own measurements on its site."""

import csv
import shutil

from publish import team
from rooflab.catalog import load_catalog
from rooflab.measurements.team_runs import read_team_runs
from rooflab.publish.scripts import parsing
from rooflab.publish.team_runs import with_team_runs


def test_a_teams_runs_are_listed_drawn_and_saved_as_text(visit, site, tmp_path):
    # What a build would add to the shared site, without the time that a second build takes.
    root, catalog = shutil.copytree(site, tmp_path / "site"), load_catalog()
    team_runs = read_team_runs(
        team.write(tmp_path / "team"), catalog, {}, anonymize=False, site=root
    )
    data, scripts = with_team_runs(catalog, team_runs.points)
    for name, script in scripts.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(script)
    with (root / "assets" / "data.js").open("a") as bundle:
        bundle.write(f"Object.assign(rooflab.data, {parsing(data)});")

    link = "?model=qwen3_32b&hw=H100&layout=tp2&isl=1000&osl=500&src=measured#infer/serve"
    reader = visit(link, root=f"{root.as_uri()}/", charts=True)
    reader.find("[data-run]").first.wait_for()
    assert reader.find(".runs .badge.team").all_inner_texts() == ["measured"] * 2
    assert reader.find(".runs .badge.reported").count() == 5
    [mine] = [t for t in reader.chart("serve_tpot_s") if t["name"] == "Measured by you, this setup"]
    assert (mine["x"], mine["y"]) == ([8], [0.019125])

    reader.page.evaluate("location.hash = 'appendix/data'")
    reader.find('[data-team-table="serving"]').wait_for()
    assert reader.find("[data-team-table]").count() == 4
    assert team.FORMULA in reader.find('[data-team-table="serving"]').inner_text()
    assert reader.find('[data-team-table] b, a[href^="javascript"]').count() == 0
    with reader.page.expect_download() as saved:
        reader.find('[data-key="csv-serving"]').click()
    rows = list(csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert (rows[0]["source"], rows[0]["measured"]) == (f"'{team.FORMULA}", "7.5")

    # The build fitted the corrections, so one click applies them.
    assert reader.find('[data-team-table] [data-key="calibrate"]').count() == 1
    reader.go("infer/serve")
    reader.type("concurrency", "8")
    button = reader.find('.runs [data-key="calibrate"]')
    button.wait_for()
    before = reader.figures()["tpot_s"]
    button.click()
    assert (
        "SGLang on H100 is calibrated to 1 run" in reader.page.locator("#calibration").inner_text()
    )
    assert not any("python" in request for request in reader.requests)
    assert abs(reader.figures()["tpot_s"] - 0.019125) < abs(before - 0.019125) / 2
