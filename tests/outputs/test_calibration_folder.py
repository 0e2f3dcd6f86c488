"""A fit replaces only the tables that a fit wrote."""

import pytest

from rooflab import RooflabError
from rooflab.calibration.fit_output import fitting_into


def fit(target, text, *, force=False):
    with fitting_into(target, force=force) as folder:
        assert text, "the fit began"
        (folder / "gemm.csv").write_text(text)


def test_its_own_tables_are_replaced_and_other_files_stay(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    fit(tmp_path, "old")
    fit(tmp_path, "new")
    assert [(tmp_path / name).read_text() for name in ("gemm.csv", "notes.txt")] == ["new", "mine"]


@pytest.mark.parametrize("cause", ["did not write it", "was edited"])
def test_any_other_table_is_refused_before_the_fit(tmp_path, cause):
    if cause == "was edited":
        fit(tmp_path, "old")
    (tmp_path / "gemm.csv").write_text("my measurements")
    with pytest.raises(RooflabError, match=cause):
        fit(tmp_path, None)
    assert (tmp_path / "gemm.csv").read_text() == "my measurements"
    fit(tmp_path, "new", force=True)
    assert (tmp_path / "gemm.csv").read_text() == "new"
