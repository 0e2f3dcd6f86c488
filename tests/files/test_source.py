"""However a file was saved, every reader gets the same text."""

import gzip
import os
from pathlib import Path

import pytest

from rooflab.files import source
from rooflab.files.lines import read_lines, stream_lines
from rooflab.files.source import BinaryFileError, FileError, Source

WESTERN = "gpu;time (µs);note\nH100;1\xa0200,5;café\n"
CHINESE = "预填充测试\ngpu,time_us,note\nH100,12,上限不变\n"
COLOURED = "\x1b[32mRank 0\x1b[0m\n\x1b[32mRank 1\x1b[0m\n"
SAVED = [
    *((WESTERN, code) for code in ("utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be")),
    *((CHINESE, code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    *((WESTERN + CHINESE, code) for code in ("utf-16-le", "utf-16-be")),
    (COLOURED, "utf-8"),
    ("“quoted” – 5 €\n", "cp1252"),
    ("", "utf-8"),
]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "file").write_bytes(data)
        return Source(tmp_path / "file")

    return save


@pytest.mark.parametrize(("text", "encoding"), SAVED)
def test_each_encoding_gives_the_text_that_was_saved(saved, text, encoding):
    for data in (text.encode(encoding), gzip.compress(text.encode(encoding))):
        file = saved(data)
        assert file.text("spec") == "".join(file.stream("counters")) == file.head == text


@pytest.mark.parametrize(
    "data",
    [
        CHINESE.encode("gbk"),
        CHINESE.encode("utf-8") + b"\x81",
        CHINESE.encode("utf-8-sig") + b"\xe9",
        CHINESE.encode("utf-16")[:-1],
        CHINESE.encode("utf-16-le"),
    ],
    ids=["gbk", "stray byte", "mark and stray byte", "cut utf-16", "unmarked"],
)
def test_the_numbers_survive_an_unknown_or_damaged_encoding(saved, data):
    assert "\ngpu,time_us,note\nH100,12," in saved(data).text("spec")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("size", range(60, 76))
def test_a_stream_may_be_cut_inside_a_character(saved, monkeypatch, size, encoding):
    monkeypatch.setattr(source, "CHUNK_BYTES", size)
    text = "kernel_name = a\r\n" + "名称😀,1\r\n" * 9
    lines = [line for _, line in stream_lines(saved(text.encode(encoding)), "counters")]
    assert lines == text.split("\r\n")[:-1]


def test_a_bad_byte_late_in_a_stream_spoils_only_itself(saved):
    data = "µs\n".encode() + b"0\n" * source.CHUNK_BYTES + b"\xff" + "µs".encode()
    text = "".join(saved(data).stream("counters"))
    assert (text[:2], text[-3:]) == ("µs", "\ufffdµs")


def test_a_table_may_show_its_encoding_only_at_the_end(saved):
    data = b"0" * (2 * source.CHUNK_BYTES) + "\ncafé".encode("cp1252")
    assert read_lines(saved(data).path, "measured_table")[-1] == "café"


def test_a_pipe_is_read_whole_but_not_streamed():
    read_end, write_end = os.pipe()
    os.write(write_end, gzip.compress(b"a,b\n"))
    os.close(write_end)
    pipe = Source(Path(f"/dev/fd/{read_end}"))
    with pytest.raises(FileError, match="not a regular file"):
        next(pipe.stream("counters"))
    assert pipe.text("requests") == "a,b\n"
    os.close(read_end)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"SQLite format 3\0", "nsys stats"),
        (b"NVR\0\x01", "ncu --import"),
        (b"PK\x03\x04", "xlsx"),
        (gzip.compress(b"trace.json".ljust(257, b"\0") + b"ustar"), "tar"),
        (b"\x7fELF\x02\x01\x01\0", "not a text file"),
        (b"GGUF\x03\0\0\0", "this is a GGUF file"),
    ],
)
def test_a_binary_file_is_refused_with_what_to_do(saved, data, cause):
    with pytest.raises(BinaryFileError, match=f"file: .*{cause}"):
        saved(data).text("spec")
