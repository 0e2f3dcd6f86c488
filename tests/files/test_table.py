"""Which lines of a table are its header, its rows and its comments."""

import pytest

from rooflab.files.table import split_sections


def sections(*lines):
    return list(split_sections(lines, {"id", "isl", "osl"}, min_columns=2, header_pattern="isl"))


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    "cell", ["#1", "#", "#####", "#a7", "#run 2", "#DIV/0!", "#N/A", "#NAME?", "#WERT!", '"#1"']
)
def test_a_row_may_start_with_a_hash(cell, delimiter):
    [section] = sections(delimiter.join(["id", "isl", "osl"]), delimiter.join([cell, "8", "2"]))
    assert section.rows == [(2, [cell.strip('"'), "8", "2"])]


@pytest.mark.parametrize("line", ["#2,8", "#REF!,#REF!,#REF!", "#2,8,2,9"])
def test_a_bad_row_is_no_comment(line):
    assert sections("id,isl,osl", line)[0].rows == [(2, line.split(","))]


@pytest.mark.parametrize(
    "comment",
    [
        "#",
        "#####,,",
        "# one, two, three",
        "#one,two,three",
        "#1 was a warm-up",
        "# seeds 1,2,3",
        "#seeds: 1,2,3",
        "#-,tokens,tokens",
        '"# a note, quoted",,',
        "# lengths in tokens, osl, isl",
        "#id,isl,osl",
        '# a stray " quote',
    ],
)
def test_comments_are_skipped_wherever_they_stand(comment):
    [section] = sections(comment, "id,isl,osl", comment, "a,8,2", comment)
    assert (section.header, section.rows) == (["id", "isl", "osl"], [(4, ["a", "8", "2"])])


def test_a_header_may_be_written_as_a_comment():
    first, second = sections("# isl,osl", "8,2", "osl,isl", "3,9")
    assert (first.header, first.rows) == (["isl", "osl"], [(2, ["8", "2"])])
    assert second.rows == [(4, ["3", "9"])]
