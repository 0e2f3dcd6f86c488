"""`check` on runs at a fixed rate and on replays, which it simulates."""

import csv
import shutil

import pytest

import rooflab
from rooflab.resources import data_dir

FOLDER = data_dir("specs") / "measurements"
HEADER = "model,gpu,engine,tp,arrivals,request_rate,duration_s,isl,osl,shared_prefix_tokens,ttft_ms"


def checked(tmp_path, *rows, header=HEADER):
    path = tmp_path / "runs.csv"
    path.write_text("\n".join([header, *rows]))
    return rooflab.check(path)


def test_a_slow_rate_takes_the_time_of_one_client(tmp_path):
    [row] = checked(tmp_path, "llama31_8b,H100,vllm,1,constant,0.1,600,2000,100,,70").rows
    lengths = {"isl": 2000, "osl": 100, "min_length_ratio": 1}
    alone = rooflab.serve("llama31_8b", "H100", engine="vllm", concurrency=1, **lengths)
    assert (row.format, row.measured) == ("serving_open_loop", 70)
    assert row.modeled == pytest.approx(1e3 * alone.ttft_s, rel=0.05)
    assert row.figures["tpot_ms"]["modeled"] == pytest.approx(1e3 * alone.tpot_s, rel=0.02)


def test_an_overloaded_stage_waits_longer_the_longer_it_runs(tmp_path):
    row = "llama31_8b,H100,vllm,1,poisson,40,{},4000,20,,1"
    short, long = checked(tmp_path, row.format(40), row.format(80)).rows
    assert long.modeled / short.modeled == pytest.approx(2, rel=0.1)


def test_a_table_without_arrivals_is_still_a_serving_table(tmp_path):
    header = "model,gpu,engine,tp,request_rate,duration_s,isl,osl,tpot_ms"
    [row] = checked(tmp_path, "llama31_8b,H100,vllm,1,2,60,500,100,7", header=header).rows
    assert row.format == "serving"


def test_a_bad_row_is_refused_by_itself(tmp_path):
    row = "llama31_8b,H100,vllm,1,constant,{},{},{},10,{},50"
    cases = [(1, 10, 100, 0), (1, 10, 100, 101), (1000, 1000, 100, 0), (1, 10, 10**6, 0)]
    good, *bad = checked(tmp_path, *(row.format(*case) for case in cases)).rows
    assert not good.reason
    for each, cause in zip(bad, ("more than isl", "500,000", "does not fit"), strict=True):
        assert cause in each.reason


def test_a_replay_reads_the_requests_beside_it_and_none_of_their_times(tmp_path):
    shutil.copy(FOLDER / "replay" / "runs.csv", tmp_path)
    source = FOLDER / "replay" / "rtx4090_llama31_8b.csv"
    with (tmp_path / source.name).open("w", newline="") as file:
        csv.writer(file).writerows(row[:3] for row in csv.reader(source.read_text().splitlines()))
    blind, missing = rooflab.check(tmp_path / "runs.csv").rows
    real = rooflab.check(FOLDER / "replay" / "runs.csv")
    assert (real.scored, real.refused) == (2, 0)
    assert blind.figures == real.rows[0].figures
    assert "rtxpro6000_qwen3_32b.csv" in missing.reason
