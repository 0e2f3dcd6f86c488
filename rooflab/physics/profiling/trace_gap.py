"""A traced step beside the estimate: the time lost in each row, and its likely cause.

A kernel's name tells what it does but not which block it serves, so the estimate is regrouped the
same way: every dense matrix multiplication is one row, and so are all the small kernels.
"""

from __future__ import annotations

from rooflab.formula import Num, Sym, const, maximum, minimum, named, over, total, variable, where
from rooflab.physics.inference.phases import KERNELS, WAITS
from rooflab.physics.inference.step import Call

KERNEL_ROWS = (
    "attention",
    "linear_attention",
    "indexer",
    "matmul",
    "experts",
    "pointwise",
    "communication",
    "unrecognised",
)
CAUSES = (
    *KERNEL_ROWS,
    *("close", "faster", "absent", "unexpected", "short_kernels", "hidden_wait"),
    *("waiting", "graph_gaps", "eager", "between", "less_idle"),
)
VARIABLES = (
    *(f"traced_{row}_{unit}" for row in KERNEL_ROWS for unit in ("s", "calls")),
    *("traced_wait_s", "traced_idle_s", "traced_between_s"),
    *("knows_wait", "knows_between", "graphed"),
)
"""The variables that are read from a trace."""

CLOSE = 0.15
"""A row within this share of its estimate needs no cause."""
SHORT_KERNEL_S = 5e-6
"""Below this mean length, a kernel's fixed cost outweighs its work."""


def row_of(call: Call) -> str:
    kernel = call.kernel
    family = kernel.work.cell.family.name if kernel.work.cell else None
    if family == "gemm":
        return "matmul"
    if family or kernel.kernel_class == "communication" or kernel.name == "conv":
        return kernel.kernel_class if kernel.kernel_class in KERNEL_ROWS else "pointwise"
    return "pointwise"


def _estimated(row: str, figure: str) -> Sym:
    by_kind: dict[str, list[Sym]] = {}
    for call, figures in KERNELS:
        if row_of(call) == row:
            by_kind.setdefault(call.kind, []).append(figures[figure])
    return total(over(kind, total(x)) if kind else total(x) for kind, x in by_kind.items())


ESTIMATED = {row: {x: _estimated(row, x) for x in ("seconds", "calls")} for row in KERNEL_ROWS}


def _code(cause: str) -> Sym:
    return const(CAUSES.index(cause))


def _figures(measured: Num, estimated: Num) -> dict[str, Sym]:
    measured, estimated = named("traced_s", measured, "s"), named("row_estimate_s", estimated, "s")
    return {"measured_s": measured, "estimated_s": estimated, "lost_s": measured - estimated}


def _row(measured: Num, estimated: Num, slow: Sym, fast: str = "faster") -> dict[str, Sym]:
    """`slow` and `fast` are the causes if the row is well above or below its estimate."""
    figures = _figures(measured, estimated)
    lost, margin = figures["lost_s"], CLOSE * figures["estimated_s"]
    cause = where(lost > margin, slow, where(lost < 0 - margin, _code(fast), _code("close")))
    return {**figures, "cause": cause}


_WAIT_S = minimum(variable("traced_wait_s"), variable("traced_communication_s"))


def _kernel_row(row: str) -> dict[str, Sym]:
    measured, calls = variable(f"traced_{row}_s"), variable(f"traced_{row}_calls")
    if row == "unrecognised":
        return _row(measured, 0, _code(row))
    if row == "communication":
        measured = maximum(0, measured - _WAIT_S)
        slow = where(variable("knows_wait"), _code(row), _code("hidden_wait"))
    elif row == "pointwise":
        slow = _code(row)
    else:
        slow = where(measured < SHORT_KERNEL_S * calls, _code("short_kernels"), _code(row))
    figures = _row(measured, ESTIMATED[row]["seconds"], slow)
    cause = where(ESTIMATED[row]["calls"] > 0, figures["cause"], _code("unexpected"))
    return {**figures, "cause": where(calls > 0, cause, _code("absent"))}


ROWS = {
    **{row: _kernel_row(row) for row in KERNEL_ROWS},
    "waiting": _row(_WAIT_S, 0, _code("waiting")),
    "idle": _row(
        variable("traced_idle_s"),
        total(wait for name, wait in WAITS.items() if name != "scheduling"),
        where(variable("graphed"), _code("graph_gaps"), _code("eager")),
        "less_idle",
    ),
    # With a single step there is nothing to hold the scheduler's time against.
    "between": _row(
        variable("traced_between_s"),
        where(variable("knows_between"), WAITS["scheduling"], 0),
        _code("between"),
        "less_idle",
    ),
}
TOTAL = _figures(*(total(row[k] for row in ROWS.values()) for k in ("measured_s", "estimated_s")))
