"""Real config.json files, against counts made by building each model."""

import csv

import pytest

import rooflab


@pytest.fixture
def reference(shared):
    folder = shared / "reference" / "models"
    with (folder / "expected.csv").open(encoding="utf-8") as table:
        rows = {folder / row["file"]: row for row in csv.DictReader(table)}
    assert set(rows) == set(folder.glob("*.json"))
    return rows


def test_every_reference_file_gives_its_counts(reference):
    for path, row in reference.items():
        size = rooflab.model(path)
        assert size.total_params == pytest.approx(int(row["total_params"]), rel=1e-6), path
        assert size.active_params == pytest.approx(int(row["active_params"]), rel=1e-6), path
        assert size.kv_bytes_per_token == int(row["kv_bytes_per_token_bf16"]), path
