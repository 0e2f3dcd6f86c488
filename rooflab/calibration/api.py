"""`rooflab.fit`, which fits either a user's runs or the bundled tables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.measurements.results.conditions import as_texts, flag
from rooflab.text import say

if TYPE_CHECKING:
    from rooflab.calibration.accuracy import Accuracy
    from rooflab.calibration.fit_runs import Calibration


@overload
def fit(out: Name | None = None, *, runs: Name | Sequence[Name], **options: Any) -> Calibration: ...
@overload
def fit(out: Name | None = None, *, runs: None = None, **options: Any) -> Accuracy: ...
def fit(
    out: Name | None = None,
    *,
    runs: Name | Sequence[Name] | None = None,
    only: str | None = None,
    specs: Name | Sequence[Name] = (),
    force: bool = False,
    progress: bool = False,
    **conditions: object,
) -> Accuracy | Calibration:
    """With `runs`, fit corrections to those serving runs, and write them to `out` if given.

    `conditions` are then the flags of `check`. Without `runs`, refit the bundled calibration, or
    `only` one part of it. With `force`, replace even a file that no fit wrote, or that was edited.
    """
    if runs is not None:
        from rooflab.calibration.fit_runs import fit_runs

        if only:
            raise RooflabError(say("error.fit_runs.with_only"))
        return fit_runs(runs, out, specs=specs, force=force, **conditions)
    if alone := [*as_texts(conditions), *(["specs"] if specs else [])]:
        raise RooflabError(say("error.fit_runs.needs_runs", flags=", ".join(map(flag, alone))))
    from rooflab.calibration.fit import fit as refit

    return refit(out, only=only, force=force, progress=progress)
