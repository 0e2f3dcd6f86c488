"""Traces as they are published and as people save them."""

import gzip

import pytest

import rooflab
from rooflab import RooflabError

PLAIN = "arrival,prompt_tokens,output_tokens\n0,4808,10\n1.5,30,1200\n"
SAME = {
    "azure 2023": "TIMESTAMP,ContextTokens,GeneratedTokens\n"
    "2023-11-16 23:59:59.9799600,4808,10\n2023-11-17 00:00:01.4799600,30,1200",
    "azure 2024": "TIMESTAMP,ContextTokens,GeneratedTokens\n"
    "2024-05-10 00:00:00+00:00,4808,10\n2024-05-10 02:00:01.5+02:00,30,1200",
    "burstgpt": "Timestamp,Model,Request tokens,Response tokens,Total tokens,Log Type\n"
    "0,GPT-4,4808,10,4818,API log\n1,GPT-4,0,0,0,API log\n1.5,ChatGPT,30,1200,1230,API log",
    "mooncake": '{"timestamp": 0, "input_length": 4808, "output_length": 10, "hash_ids": [1]}\n'
    '\n{"timestamp": 1500, "input_length": 30, "output_length": 1200, "hash_ids": []}',
    "usage logs": '[{"created": 1700000000000, "usage": {"prompt_tokens": 4808, '
    '"completion_tokens": 10}},\n{"created": 1700000001500, "usage": {"prompt_tokens": 30, '
    '"completion_tokens": 1200}}]',
    "unit in the name": 'Arrival (ms),ISL,OSL\n0,"4,808",10\n"1,500",30,1200.0',
    "european": "My trace\r\n\r\nTime;Input;Output\r\n0;4.808;10\r\n;;\r\n1,5;30;1.200\r\n",
    "local dates": "time\tisl\tosl\n16/11/2023 11:59:59 AM\t4808\t10\n"
    "16/11/2023 12:00:00.5 PM\t30\t1200",
    "pasted together": "t,isl,osl\n0,4808,10\nosl,t,isl\n1200,1.5,30",
    "a total": "id,t,isl,osl\na,0 ms,4808,10\nb,1500 ms,30,1200\nTotal,1500,4838,1210",
    "month names": "t,isl,osl\n6 Nov 2023 8:00:00,4808,10\n6 Nov 2023 8:00:01.5,30,1200",
    "utf-16": PLAIN.encode("utf-16"),
    "gzip": gzip.compress(PLAIN.encode()),
}


@pytest.mark.parametrize("name", SAME)
def test_every_form_reads_alike(read, name):
    assert [r[1:4] for r in read(SAME[name]).requests] == [(0, 4808, 10), (1.5, 30, 1200)]


def test_what_was_assumed_or_left_out_is_said(read):
    assert "milliseconds" in read(SAME["mooncake"]).notes[0]
    assert read(SAME["mooncake"], time_unit="s").requests[1].arrival == 1500
    assert "line 3" in read(SAME["burstgpt"]).notes[0]
    trace = read(PLAIN + "2,many,3\n", skip_bad=True)
    assert len(trace.requests) == 2
    assert "line 4: prompt is 'many'" in trace.notes[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PLAIN + "\n2,-5,3", "line 5: prompt is '-5'"),
        (PLAIN + "2,5,0", "line 4: output is '0'"),
        (PLAIN + "2,5.5,1", "line 4: prompt is '5.5'"),
        (PLAIN + "nan,5,1", "line 4: arrival is 'nan'"),
        (PLAIN + "1700000000,5,1", "line 4: arrival is '1700000000', decades"),
        (PLAIN + "2,5", "line 4: the row has 2"),
        (PLAIN + "2,5,,", "line 4: output has no value"),
        (PLAIN + "x,1,1\n" * 7, "line 8: .* and 2 more"),
        (SAME["mooncake"] + '\n{"timestamp": 3', "line 4: not valid JSON"),
        (SAME["mooncake"] + "\n[]", "line 4: not a JSON object"),
        ('{"isl": 1, "osl": 1}\n{"isl": true, "osl": NaN}', "line 2: output is 'nan'"),
        ('{"requests": [\n{"isl": 1, "osl": 1, "x": {"}": 1}},\n{\n"isl": 1}]}', "line 3: output"),
        ("[" * 100_000, "nested too deeply"),
        ("time;isl;osl\n1.500;1;1", "could be 1.5 or 1500"),
        ("time,isl,osl\n1/2/2024 0:00,1,1\n2/2/2024 0:00,1,1", "day or the month"),
        ("a,b\n1,2", "found no prompt and output"),
        ("isl,osl\n", "no rows"),
        (PLAIN + "\n" * 500_000 + "x", "limit of 500,000 lines"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_is_named(read, content, message):
    with pytest.raises(RooflabError, match=message):
        read(content)


def test_a_row_that_starts_with_a_hash_is_a_request(read):
    trace = read("id,t,isl,osl\n# a note\nr1,0,9,1\n#2,1,9,1\n#DIV/0!,2,9,1\n# r4,3,9,1\n")
    assert [r.id for r in trace.requests] == ["r1", "#2", "#DIV/0!"]
    assert trace.notes == ["Rows left out because they are commented out: 1, the first on line 6."]
    with pytest.raises(RooflabError, match="line 4: arrival is '#DIV/0!'"):
        read(PLAIN + "#DIV/0!,5,1")


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("isl,osl,Best of,empty,\n8,2,4,,x", "Best of, column 5"),
        ("isl,osl,input_tokens\n8,2,9", "isl"),
        ("date,isl,osl\n2026-03-04,8,2", "date"),
        ("date,t,isl,osl\n2026-03-04,0,8,2\n2026-03-05,90000,8,2", "date"),
        (SAME["mooncake"], "hash_ids"),
        ('{"isl": 8, "osl": 2}\n{"isl": 8, "osl": 2, "sampling": {"n": 4}, "x": null}', "sampling"),
        ('{"usage": {"isl": 8, "osl": 2, "audio": 5, "video": 0}}', "usage.audio"),
        ('{"requests": [{"isl": 8, "osl": 2}], "time_unit": "ms"}', "time_unit"),
    ],
)
def test_what_is_not_read_is_named(read, content, names):
    assert read(content).notes[-1] == f"Unused columns or fields: {names}."


def test_the_unused_columns_of_events_are_named(tmp_path):
    (path := tmp_path / "events.csv").write_text("action,id,tokens,shared\nadmit,#1,4,2\n")
    notes = rooflab.simulate("paged-kv", path).to_dict()["notes"]
    assert notes == ["Unused columns or fields: shared."]
