"""Tables line up, and lose nothing in a narrow terminal."""

from rooflab.cli import output
from rooflab.cli.tables import column_widths, row_lines


def laid_out(rows, room):
    widths = column_widths(rows, room)
    return [line for row in rows for line in row_lines(row, widths, left=1)]


def test_text_is_on_the_left_and_figures_on_the_right():
    rows = [["Step time", "15.0 ms", "13 to 17"], ["模型", "2 s"]]
    assert laid_out(rows, 80) == ["Step time   15.0 ms   13 to 17", "模型            2 s"]


def test_the_widest_column_wraps_to_fit():
    rows = [["Tokens per second per GPU", "2,130"], ["Steps", "1"]]
    assert laid_out(rows, 20) == [
        "Tokens per     2,130",
        "second per",
        "GPU",
        "Steps              1",
    ]


def test_a_table_that_is_too_wide_is_split_between_columns_not_inside_words(monkeypatch, capsys):
    monkeypatch.setattr(output, "_columns", lambda: 34)
    header = ["Kernel", "Concurrency", "FLOPs", "Time per call"]
    output.print_table(header, [["decode_attention", 64, "9.37 MFLOP", "137 µs"], ["norm"]])
    assert [line for line in capsys.readouterr().out.splitlines() if line.strip("─-")] == [
        "Kernel             Concurrency",
        "decode_attention            64",
        "norm",
        "Kernel                  FLOPs",
        "decode_attention   9.37 MFLOP",
        "norm",
        "Kernel             Time per call",
        "decode_attention          137 µs",
        "norm",
    ]
