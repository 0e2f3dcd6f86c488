import csv
import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rooflab import RooflabError
from rooflab.measurements.reader import read_table

HEADER = "kernel,gpu,engine,dtype,m,n,k,time_us"
ROW = "gemm,H100,sglang,bf16,16,4096,6144,38.1"
VALUES = {"gpu": "H100", "engine": "sglang", "dtype": "bf16"}
VALUES |= {"m": 16, "n": 4096, "k": 6144, "time_us": 38.1}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "table.csv"

    def read(*lines):
        path.write_bytes(lines[0] if isinstance(lines[0], bytes) else "\n".join(lines).encode())
        return read_table(path)

    return read


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"sep=;\n{HEADER}\n{ROW}".replace(",", ";").replace("38.1", "38,1"), 3),
        (f"By gpu, engine, dtype\n\n# note\n{HEADER}\n,,,\n{ROW},,\n\n", 6),
        (f"```\n{HEADER}\n{HEADER}\n{ROW}\n```", 4),
        (f",{HEADER}\n0,{ROW}", 2),
        (f"{HEADER}\n1,{ROW}", 2),
        (f"{HEADER},m,note\n{ROW},,x", 2),
        (f'{HEADER},note\n{ROW},"two\nlines"', 2),
        ('GPU, Engine ,DType,M,N,K,Time (µs)\nH100, sglang,BF16,16.0,"4,096",6 144,38.1 µs', 2),
        (f"|{HEADER}|\n|---|:-:|\n|{ROW}|".replace(",", " | "), 3),
    ],
)
def test_a_row_reads_the_same_however_it_is_laid_out(read, text, line):
    (row,) = read(text)
    assert (row.line, row.values, row.format.name) == (line, VALUES, "gemm")


@given(
    sizes=st.lists(st.tuples(st.integers(1, 10**7), st.integers(1, 10**8)), min_size=1, max_size=6),
    order=st.permutations(range(8)),
    delimiter=st.sampled_from(",;\t"),
    marks=st.sampled_from([(".", ""), (".", ","), (",", ""), (",", "."), (",", "\u202f")]),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    titles=st.integers(0, 3),
    compress=st.sampled_from([bytes, gzip.compress]),
)
def test_any_dialect_gives_the_numbers_that_were_saved(
    read, sizes, order, delimiter, marks, end, encoding, quoting, titles, compress
):
    local = str.maketrans(dict(zip(".,", marks, strict=True)))
    rows = [
        HEADER.upper().split(","),
        *(
            [
                *ROW.split(",")[:4],
                f"{m:,}".translate(local),
                1,
                1,
                f"{t / 100:,.2f}".translate(local),
            ]
            for m, t in sizes
        ),
    ]
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=delimiter, lineterminator=end, quoting=quoting)
    writer.writerows([["Résultats"]] * titles + [[row[i] for i in order] for row in rows])
    found = read(compress(text.getvalue().encode(encoding)))
    assert [(row.line, row.values["m"], row.values["time_us"]) for row in found] == [
        (line, m, t / 100) for line, (m, t) in enumerate(sizes, titles + 2)
    ]


@given(junk=st.text(st.sampled_from('",;|\t #.-1eé\\\0'), max_size=40), place=st.integers(0, 7))
def test_a_damaged_row_never_touches_its_neighbours(read, junk, place):
    cells = ROW.split(",")
    cells[place] = junk
    found = {row.line: row.values for row in read(HEADER, ROW, ",".join(cells), ROW, ROW)}
    assert [found[line] for line in (2, 4, 5)] == [VALUES] * 3


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (ROW.replace(",16,", ",16.5,"), "m is '16.5'"),
        (ROW.replace(",16,", ",1.234,"), "m is '1.234'"),
        (ROW.replace(",16,", ",0,"), "m is '0'"),
        (ROW.replace(",16,", ",NA,"), "m has no value"),
        (ROW.replace("38.1", "-1"), "time_us is '-1'"),
        (ROW.replace("38.1", "1e999"), "time_us is '1e999'"),
        (ROW.replace("38.1", "38.1 ms"), "time_us is '38.1 ms'"),
        (ROW.replace("38.1", "38,1"), "9 cells and the header 8"),
        (ROW.replace(",16,", ","), "7 of the header's 8"),
        (ROW.replace("H100", '"H100'), "quote"),
        (ROW.replace("bf16", "bf17"), "did you mean bf16"),
        (ROW.replace("gemm", "moe"), "the moe format needs hidden"),
    ],
)
def test_a_bad_row_is_refused_by_its_line(read, row, cause):
    bad, good = read(HEADER, row, ROW)
    assert (bad.line, bad.format, good.values) == (2, None, VALUES)
    assert cause in bad.reason


def test_an_ambiguous_number_is_refused_until_another_cell_decides_it(read):
    header, start = HEADER.replace(",", ";"), "gemm;H100;sglang;bf16;1;1;1;"
    assert "could be 1.234 or 1234" in read(header, start + "1,234")[0].reason
    assert read(header, start + "1,234", start + "2,5")[0].values["time_us"] == 1.234
    assert read(header, start + "1,234", start + "2.5")[0].values["time_us"] == 1234


def test_a_repeated_column_must_agree_with_itself(read):
    same, different = read(f"{HEADER},M", f"{ROW},16", f"{ROW},32")
    assert same.values == VALUES
    assert "m is given twice" in different.reason


@pytest.mark.parametrize("word", ["", "NA", "n/a", "#N/A", "NaN", "null", "-"])
def test_a_measurement_may_be_missing(read, word):
    assert read(HEADER, ROW.replace("38.1", word))[0].values == {**VALUES, "time_us": None}


def test_without_a_kernel_column_the_filled_cells_decide(read):
    rows = read(
        "gpu,engine,dtype,m,n,k,op,ranks,size_bytes",
        "H100,vllm,bf16,1,2,3,,,",
        "H100,nccl,,,,,All-Reduce,8,1024",
        "H100,vllm,bf16,1,2,3,all_reduce,8,1024",
    )
    assert [row.format.name for row in rows[:2]] == ["gemm", "collectives"]
    assert "any of gemm, collectives" in rows[2].reason


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (HEADER.encode(), "no rows"),
        (b"PK\x03\x04...", "xlsx"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (gzip.compress(HEADER.encode())[:-9], "cut short"),
        (ROW.encode(), "no header"),
        (b"model,gpu,engine,tp,isl,osl\na,b,c,1,1,1", "serving format needs concurrency"),
        (b"model,gpu,micro_batch,global_batch,tokens_per_s_per_gpu\na,b,1,1,1", "needs gpus, seq"),
        (b"collective,gpu,bytes,time_us\nall_reduce,H100,8,13", "nccl_tests format needs gpus"),
    ],
)
def test_a_file_that_is_no_table_is_refused_with_the_cause(read, data, cause):
    with pytest.raises(RooflabError, match=rf"table\.csv: .*{cause}"):
        read(data)


def test_limits(read):
    with pytest.raises(RooflabError, match="100,000 lines"):
        read(HEADER, *["x"] * 100_000)
    with pytest.raises(RooflabError, match="20 MB"):
        read(gzip.compress(b" " * 20_000_001, 1))
