"""Finding, reading and refusing files. All input here is hand-made."""

import gzip
import json
import random
import re

import pytest
from click.testing import CliRunner

import rooflab
from profiles.expert_routing.handmade import METRICS, TRACE, run_of, write
from rooflab import RooflabError
from rooflab.cli import main
from rooflab.estimate.result import jsonable
from rooflab.files.limits import LIMITS
from rooflab.profiles.expert_routing import api, table
from rooflab.profiles.expert_routing.viewed import viewed

PREAMBLE, BODY = TRACE[: TRACE.index("turn,")], TRACE[TRACE.index("turn,") :]
HEADER, *ROWS = BODY.splitlines()


def lines(rows):
    return PREAMBLE + "\n".join(rows) + "\n"


SAVED = {
    "gzipped": gzip.compress(TRACE.encode()),
    "windows": TRACE.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": TRACE.encode("utf-16"),
    "decimal commas": PREAMBLE + BODY.replace(",", ";").replace(".", ",").replace("1200", "1.200"),
    "spreadsheet": re.sub("(?m)^#.*", r'"\g<0>",,,,,,,,,', TRACE).replace(",3400,", ',"3,400",'),
    "title and gaps": "My run\n\n" + TRACE.replace("\n0,1,2", "\n,,,\n0,1,2") + "\n\n",
    "many layers": "# note=x\n" * 300 + TRACE,
    "a new column": lines([f"{HEADER},device", *(f"{row},npu" for row in ROWS)]),
    "columns reversed": lines(",".join(row.split(",")[::-1]) for row in BODY.splitlines()),
    "rows reversed": lines([HEADER, *ROWS[::-1]]),
    "header repeated": lines([HEADER, *ROWS[:9], HEADER, *ROWS[9:]]),
    "blank for nan": TRACE.replace("nan", ""),
    "nan on windows": TRACE.replace("nan", "-nan(ind)"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, monkeypatch, form):
    clean = viewed(run_of(tmp_path))
    monkeypatch.setattr(table, "LINES_AT_A_TIME", 7)
    assert viewed(run_of(tmp_path, SAVED[form])) == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty.*--route-trace"),
        ("a,b,c\n1,2,3\n", "not a route trace.*--route-trace"),
        ('{"traceEvents": []}', "rooflab trace"),
        (METRICS, "per-token metrics"),
        (PREAMBLE, "ends before its first row"),
        (PREAMBLE + HEADER, "ends before its first row"),
        (TRACE[:-9], "cut short in line 30"),
        (TRACE[:-2], "cut short in line 30"),
        (lines(row.rpartition(",")[0] for row in BODY.splitlines())[:-2], "cut short in line 30"),
        (gzip.compress(TRACE.encode())[:-20], "gzip file is damaged or cut short"),
        (TRACE.replace("0,1,2,1,0,0,", "0,1,2,1,0,"), "line 15 has fewer"),
        (TRACE.replace("0.9,", "0,9,"), "line 15 has more"),
        (TRACE.replace("0.9,", "high,"), "line 15: weight is “high”"),
        (TRACE.replace(",15,", ",16,"), "line 30: expert is 16.*0 to 15"),
        (TRACE.replace(",15,", ",1.5,"), "line 30: expert is 1.5"),
        (TRACE.replace(",15,", ",,"), "line 30: expert is empty"),
        (TRACE.replace("n_expert=16", "n_expert=99999999"), "n_expert=99999999"),
        (TRACE.replace("slot", "rank"), "lacks these columns: slot"),
        (TRACE.replace("dropped", "step"), "names step twice"),
        (TRACE + TRACE, "lines 7 and 37 have the same"),
    ],
    ids=lambda value: value if len(value) < 36 else "",
)
def test_a_bad_file_is_refused_with_its_name_and_cause(tmp_path, content, cause):
    with pytest.raises(RooflabError, match=rf"toy\.route\.csv: .*{cause}"):
        run_of(tmp_path, content)


def test_a_file_cut_between_rows_is_read_with_a_note(tmp_path):
    run = run_of(tmp_path, lines([HEADER, *ROWS[:-2]]))
    assert "missing from 1 of 5 decode steps" in run.notes[0]
    assert (run.repeats, run.repeat_chances, run.coverage[-1].tokens) == (6, 10, 4)


def test_an_empty_column_is_unknown(tmp_path):
    run = run_of(tmp_path, lines([HEADER, *(row[:-1] for row in ROWS)]))
    assert (run.decode_dropped, run.decode_hit_rate) == (None, 0.8)


def test_bad_metrics_cost_only_the_timings(tmp_path):
    run = run_of(tmp_path, metrics=METRICS.partition("3400")[0])
    assert (run.metrics, run.decode_hit_rate) == (None, 0.8)
    assert "toy.metrics was left out: the file is cut short in line 8" in run.notes[0]


def test_a_folder_s_files_are_recognised_by_their_content(tmp_path):
    with pytest.raises(RooflabError, match="holds no route trace"):
        rooflab.route(tmp_path)
    write(tmp_path)
    (tmp_path / "toy.route.csv.gz").write_bytes(gzip.compress(TRACE.encode()))
    (tmp_path / "other.txt").write_text(TRACE)
    (tmp_path / "lone.csv").write_text(METRICS)
    (tmp_path / "README.md").write_text("Columns are step, layer and expert.")
    result = rooflab.route(tmp_path)
    assert [(run.name, bool(run.metrics)) for run in result.runs] == [("other", 0), ("toy", 1)]
    assert [note.split()[-1] for note in result.notes] == ["toy.route.csv.gz", "lone.csv"]
    assert rooflab.route(tmp_path / "toy.metrics").runs[0].rows == 24


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("bytes", 700, "larger than the limit"),
        ("lines", 20, "limit of 20 lines"),
        ("MAX_ROWS", 40, "limit of 40 rows"),
        ("MAX_RUNS", 1, "limit of 1 runs"),
        ("MAX_FILES", 3, "limit of 3 files"),
    ],
)
def test_limits_hold_after_decompressing(tmp_path, monkeypatch, limit, value, cause):
    for tag in "ab":
        write(tmp_path, gzip.compress(TRACE.encode()), tag=tag)
    if limit.isupper():
        monkeypatch.setattr(api, limit, value)
    else:
        monkeypatch.setitem(LIMITS, "route_trace", LIMITS["route_trace"]._replace(**{limit: value}))
    with pytest.raises(RooflabError, match=cause):
        rooflab.route(tmp_path)


def mutated(text, rng):
    pieces = [
        "",
        ",",
        "\n",
        '"',
        "#",
        "-1",
        "0",
        "1",
        "9",
        "nan",
        "inf",
        "1e99",
        "1e-320",
        "=",
        "²",
    ]
    words = re.split(r"([,\n= ])", text)
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(words))
        words[start : start + rng.choice([1, 1, 1, 20, 999])] = [rng.choice(pieces)]
    return "".join(words)


def test_a_damaged_file_is_refused_or_gives_sound_figures(tmp_path):
    rng, read = random.Random(7), 0
    for _ in range(400):
        try:
            run = run_of(tmp_path, mutated(TRACE, rng), mutated(METRICS, rng))
        except RooflabError:
            continue
        read += 1
        json.dumps(viewed(run), allow_nan=False)
        assert run.repeats <= run.repeat_chances <= run.decode_rows <= run.rows
        assert all(p.consecutive <= max(run.unique_experts) + 1e-9 for p in run.coverage)
    assert read > 25


def test_the_command_prints_tables_or_json_and_spares_its_input(tmp_path):
    def command(*flags):
        return CliRunner().invoke(main, ["route", str(tmp_path), *flags])

    write(tmp_path, TRACE.replace("arch=toy", "arch=\x1b]0;x\x07"))
    assert re.search(r"previous step +58\.3% +12\.5%", command().output)
    assert "\x1b" not in command().output
    assert json.loads(command("--json").output) == jsonable(rooflab.route(tmp_path))
    picked = json.loads(command("--pick", "runs.decode_hit_rate,runs.unique_experts").output)
    assert picked == {"runs": [{"decode_hit_rate": 0.8, "unique_experts": [4, 5]}]}
    assert command("--html", str(tmp_path / "toy.metrics")).exit_code == 2
    assert (tmp_path / "toy.metrics").read_text() == METRICS


def test_unused_columns_are_named(tmp_path):
    (tmp_path / "toy.route.csv").write_text(
        lines([f"{HEADER},Batch ID", *(f"{r},1" for r in ROWS)])
    )
    (tmp_path / "toy.metrics").write_text(
        "step,steps,wall_ms,majflt,rss_mib,drafted\n1,1,5,0,900,3\n"
    )
    assert rooflab.route(tmp_path).notes == [
        "toy.route.csv: Unused columns or fields: Batch ID.",
        "toy.metrics: Unused columns or fields: drafted.",
    ]


@pytest.mark.parametrize("name", ["row", "#"])
def test_a_row_may_start_with_a_hash(tmp_path, name):
    numbered = [f"{name},{HEADER}", *(f"#{n},{row}" for n, row in enumerate(ROWS)), "# the end, 1"]
    assert run_of(tmp_path, lines(numbered)).rows == len(ROWS)
    with pytest.raises(rooflab.RooflabError, match="#DIV/0!"):
        run_of(tmp_path, lines([HEADER, "#DIV/0!" + ROWS[0][1:], *ROWS[1:]]))
