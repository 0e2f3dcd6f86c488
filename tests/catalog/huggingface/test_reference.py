"""Real config.json files, against counts made by building each model."""

import csv

import pytest

import rooflab
from rooflab.text import say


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


REFUSED = {
    "google-bert--bert-base-uncased.json": "no rules for the model_type 'bert'",
    "meta-llama--Llama-3.2-11B-Vision-Instruct.json": "cross_attention_layers",
    # This copy leaves out that the window layers have 96 heads, and not 64.
    "stepfun-ai--Step-3.7-Flash.json": "attention_other_setting.num_attention_heads is missing",
}
# The count of the checkpoint's tensors, and 49 attention layers of 8 KV heads.
NEMOTRON_SUPER = ("nvidia--Llama-3_3-Nemotron-Super-49B-v1.json", 49_867_145_216, 49 * 4096)


def test_each_further_file_gives_its_counts_or_says_why_not(shared):
    folder = shared / "reference" / "models" / "more"
    with (folder / "expected.csv").open(encoding="utf-8") as table:
        counts = {name: row[:3] for name, *row in list(csv.reader(table))[1:]}
    name, total, kv_bytes = NEMOTRON_SUPER
    counts[name] = (total, total, kv_bytes)
    for path in folder.rglob("*.json"):
        if path.name in REFUSED:
            with pytest.raises(rooflab.RooflabError, match=REFUSED[path.name]):
                rooflab.model(path)
            continue
        size = rooflab.model(path)
        if path.name in counts:
            total, active, kv_bytes = map(int, counts[path.name])
            slack = 1e-4 * active if say("import.note.small_vectors") in size.notes else 0
            assert abs(size.total_params - total) <= slack, path
            assert abs(size.active_params - active) <= slack, path
            assert size.kv_bytes_per_token == kv_bytes, path
