"""Read a trace of requests or of allocator events, and name each bad row by its line."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any

from rooflab.errors import RooflabError
from rooflab.simulate.allocator import ACTIONS, Event
from rooflab.simulate.arrivals import MAX_SPAN, arrivals
from rooflab.simulate.columns import EVENT, REQUEST
from rooflab.simulate.requests import Request
from rooflab.simulate.rows import Row, Rows, by_line, listed, read
from rooflab.simulate.usage import COUNTS, MAX_TOKENS, beside_the_cache, count, lengths
from rooflab.text import say

MAX_EVENTS = 20_000
_POOL = ("blocks", "block_tokens")


@dataclass(frozen=True)
class Trace:
    requests: list[Request]
    parameters: Mapping[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def fixtures() -> dict[str, Any]:
    text = (files("rooflab.simulate") / "fixtures.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


def load(path: Path, kind: str | None) -> Rows | dict[str, Any] | list[Any]:
    return read(path, EVENT if kind == "paged-kv" else REQUEST)


def part(source: Any, name: str) -> Any:
    """One simulator's part of a document in the shape of the fixtures, or else all of it."""
    return source.get(name, source) if isinstance(source, dict) else source


def _require(rows: Rows, names: tuple[str, ...], message: str) -> None:
    if not set(names) <= rows.chosen.keys() and not (rows.rows and all(r.fault for r in rows.rows)):
        raise RooflabError(say(message))


def _name(row: Row) -> str:
    value = row.cells.get("id")
    return "" if value is None else str(value)[:200]


def request_trace(source: Any, *, time_unit: str | None = None, skip_bad: bool = False) -> Trace:
    source = part(source, "scheduler")
    rows = (
        source
        if isinstance(source, Rows)
        else listed(source, "requests", REQUEST, ("parameters", "expected"))
    )
    _require(rows, ("prompt", "output"), "error.requests.no_columns")
    marks = rows.decimal_marks((*COUNTS, "priority"), ("arrival",))
    times, notes = arrivals(rows, marks["arrival"], time_unit)
    requests, faults, failed, added, unexplained = [], [], [], 0, []
    beside, digits = beside_the_cache(rows, marks), len(str(len(rows.rows)))
    for index, (row, arrival) in enumerate(zip(rows.rows, times, strict=True), 1):
        try:
            if row.fault or isinstance(arrival, str):
                raise RooflabError(row.fault or arrival)
            size = lengths(row, marks, beside)
            ranked = row.cells.get("priority") not in (None, "")
            priority = count(row, "priority", marks, -(10**9), 10**9) if ranked else 0
        except RooflabError as error:
            faults.append((row.line, str(error)))
            continue
        if size.output:
            name = _name(row) or f"{index:0{digits}}"
            requests.append(Request(name, arrival, size.prompt, size.output, priority, size.cached))
            added += size.added
            unexplained += [row.line] * size.unexplained
        else:
            failed.append(row.line)
    if faults and not (skip_bad and requests):
        hint = say("error.requests.skip_hint") if requests else ""
        raise RooflabError(by_line(faults) + hint)
    if not requests:
        raise RooflabError(say("error.requests.all_failed"))
    if faults:
        notes.append(say("cli.simulate.note.skipped", count=len(faults), rows=by_line(faults)))
    if failed:
        notes.append(say("cli.simulate.note.failed", count=len(failed), line=failed[0]))
    if unexplained:
        facts = {"name": rows.written[rows.chosen["total"]], "line": unexplained[0]}
        notes.append(say("cli.simulate.note.total", count=f"{len(unexplained):,}", **facts))
    if added:
        notes.append(say("cli.simulate.note.added", count=f"{added:,}"))
    if cached := sum(r.cached for r in requests):
        prompts = sum(r.prompt for r in requests)
        notes.append(say("cli.simulate.note.cached", cached=f"{cached:,}", total=f"{prompts:,}"))
    parameters = source.get("parameters", {}) if isinstance(source, dict) else {}
    if not isinstance(parameters, dict):
        raise RooflabError(say("error.requests.no_object", name="parameters"))
    return Trace(requests, parameters, notes + rows.notes())


def event_trace(source: Any) -> tuple[list[Event], dict[str, Any], list[str]]:
    """The events by tick, the pool's sizes if the file gives them, and notes."""
    source = part(source, "kv")
    rows = (
        source
        if isinstance(source, Rows)
        else listed(source, "events", EVENT, (*_POOL, "expected"))
    )
    _require(rows, ("action", "id"), "error.requests.no_event_columns")
    if len(rows.rows) > MAX_EVENTS:
        raise RooflabError(say("error.requests.too_many_events", limit=f"{MAX_EVENTS:,}"))
    marks = rows.decimal_marks(("tick", "tokens", "reserved"))
    events, faults = [], []
    for index, row in enumerate(rows.rows):
        try:
            tick = count(row, "tick", marks, 0, MAX_SPAN) if "tick" in rows.chosen else index
            events.append(_event(row, tick, marks))
        except RooflabError as error:
            faults.append((row.line, row.fault or str(error)))
    if faults:
        raise RooflabError(by_line(faults))
    given = source if isinstance(source, dict) else {}
    sizes = {name: given[name] for name in _POOL if name in given}
    return sorted(events, key=lambda event: event.tick), sizes, rows.notes()


def _event(row: Row, tick: int, marks: Mapping[str, str]) -> Event:
    action = str(row.cells.get("action", "")).strip().lower()
    if action not in ACTIONS:
        raise RooflabError(
            say("error.requests.action", value=action[:80], choices=", ".join(ACTIONS))
        )
    if not (name := _name(row)):
        raise RooflabError(say("table.blank", name="id"))
    if action != "admit":
        return Event(tick, action, name)
    tokens = count(row, "tokens", marks, 1, MAX_TOKENS)
    reserves = row.cells.get("reserved") not in (None, "")
    reserved = count(row, "reserved", marks, tokens, MAX_TOKENS) if reserves else tokens
    return Event(tick, action, name, tokens, reserved)
