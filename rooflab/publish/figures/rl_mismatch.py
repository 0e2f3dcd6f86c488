"""A response's importance ratio, what corrections keep of a batch, and router flips."""

from __future__ import annotations

import plotly.graph_objects as go

from rooflab.publish.figures.style import ACCENT, HOVER, MUTED, Maker, Text, axis, figure

_CORRECTIONS = {
    "uncorrected": MUTED,
    "truncated": ACCENT,
    "masked": "var(--slower)",
    "geometric": "var(--class-projection)",
}


def _line(uid: str, name: str, colour: str, dash: str = "solid", width: float = 2) -> go.Scatter:
    line = {"color": colour, "dash": dash, "width": width}
    return go.Scatter(uid=uid, name=name, mode="lines", line=line, **HOVER)


def _dots(uid: str, name: str, colour: str) -> go.Scatter:
    return go.Scatter(
        uid=uid, name=name, mode="markers", marker={"color": colour, "size": 7}, **HOVER
    )


def _here(t: Text) -> go.Scatter:
    return _line("here", t("rl_mismatch.here"), MUTED, "dash", 1).update(
        hovertemplate=None, hoverinfo="skip"
    )


def _shares(traces: list[go.Scatter], x: str, y: str) -> go.Figure:
    return figure(traces, x=axis(x, log=True), y=axis(y, range=[0, 1.04], tickformat=".0%"))


def ratio(t: Text) -> go.Figure:
    dashes = {"high": "dash", "median": "solid", "low": "dot"}
    lines = [_line(q, t(f"rl_mismatch.quantile.{q}"), ACCENT, dash) for q, dash in dashes.items()]
    cap = _line("cap", t("rl_mismatch.cap"), _CORRECTIONS["masked"], width=1)
    return figure(
        [_here(t), cap, *lines],
        x=axis(t("rl_mismatch.length"), log=True),
        y=axis(t("rl_mismatch.ratio_axis"), log=True),
    )


def effective(t: Text) -> go.Figure:
    traces = [_here(t)]
    for name, colour in _CORRECTIONS.items():
        traces.append(_line(name, t(f"rl_mismatch.correction.{name}"), colour))
        traces.append(_dots(f"{name}_drawn", t("rl_mismatch.drawn"), colour))
    return _shares(traces, t("rl_mismatch.length"), t("rl_mismatch.column.effective"))


def flips(t: Text) -> go.Figure:
    traces = [
        _here(t),
        _line("checked", "", MUTED, width=1),
        _dots("drawn", t("rl_mismatch.drawn"), MUTED),
        _line("router_flips", t("rl_mismatch.row.router_flips"), ACCENT),
        _line("token_flips", t("rl_mismatch.row.token_flips"), ACCENT, "dash"),
    ]
    return _shares(traces, t("input.router_noise"), t("rl_mismatch.flipped"))


FIGURES: dict[str, Maker] = {
    "mismatch_ratio": ratio,
    "mismatch_effective": effective,
    "mismatch_flips": flips,
}
