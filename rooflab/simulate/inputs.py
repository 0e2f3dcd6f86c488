"""Read a trace of requests or of allocator events, and name each bad row by its line."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any

from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.estimate.options import encode
from rooflab.files.json_rows import list_errors
from rooflab.files.request_columns import EVENT, REQUEST
from rooflab.files.source import naming_file
from rooflab.physics.system.inputs import Input
from rooflab.simulate.allocator import ACTIONS, Event
from rooflab.simulate.arrivals import MAX_SPAN, Times, arrivals
from rooflab.simulate.block_hashes import Hashes, block_hashes, likely_block_tokens, with_prefixes
from rooflab.simulate.options import TIME_UNIT, parse_choice
from rooflab.simulate.requests import Request
from rooflab.simulate.rows import Document, Row, Rows, read, rows_of_json
from rooflab.simulate.token_counts import (
    COUNTS,
    MAX_TOKENS,
    columns_excluding_cache,
    count,
    lengths,
)
from rooflab.text import say

MAX_EVENTS = 20_000
_BLOCK_TOKENS = Input("block_tokens", 0, low=0, high=2**20)
_POOL = ("blocks", "block_tokens")


@dataclass(frozen=True)
class Trace:
    requests: list[Request]
    parameters: Mapping[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def fixtures() -> dict[str, Any]:
    text = (files("rooflab.simulate") / "fixtures.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


def load(path: Path, kind: str | None) -> Document:
    return read(path, EVENT if kind == "paged-kv" else REQUEST)


def part(source: Document, name: str) -> Any:
    """One simulator's part of a document in the shape of the fixtures, or else all of it."""
    return source.get(name, source) if isinstance(source, dict) else source


def _require(rows: Rows, names: tuple[str, ...], message: str) -> None:
    if not set(names) <= rows.source_keys.keys() and not (
        rows.rows and all(r.error_message for r in rows.rows)
    ):
        raise RooflabError(say(message))


def _name(row: Row) -> str:
    value = row.cells.get("id")
    return "" if value is None else str(value)[:200]


@dataclass
class _RowCounts:
    """The rows that a note must mention, and what is read beside the requests."""

    bad: list[tuple[int, str]] = field(default_factory=list)
    failed: list[int] = field(default_factory=list)
    """The lines of requests that were never answered."""
    wrong_total: list[int] = field(default_factory=list)
    cache_added: int = 0
    """How many rows count their cached tokens apart from the prompt."""
    hashes: list[Hashes] = field(default_factory=list)
    """Each request's block hashes."""


def read_trace(
    source: Document, file: Name | None, given: Mapping[str, Any], *, timed: bool
) -> Trace:
    """`given` may have the options that say how to read it. Errors name the file."""
    unit = parse_choice(TIME_UNIT, given["time_unit"]) if "time_unit" in given else None
    block = int(encode(_BLOCK_TOKENS, given.get("block_tokens", 0))) if timed else None
    with naming_file(file):
        skips = bool(given.get("skip_bad_rows"))
        return request_trace(source, time_unit=unit, skip_bad=skips, block_tokens=block)


def request_trace(
    document: Document,
    *,
    time_unit: str | None = None,
    skip_bad: bool = False,
    block_tokens: int | None = None,
) -> Trace:
    """Block hashes are read only if `block_tokens` is given. 0 takes their size from the trace."""
    source = part(document, "scheduler")
    rows = (
        source
        if isinstance(source, Rows)
        else rows_of_json(source, "requests", REQUEST, ("parameters", "expected"))
    )
    _require(rows, ("prompt", "output"), "error.requests.no_columns")
    marks = rows.decimal_marks((*COUNTS, "priority"), ("arrival",))
    times, notes = arrivals(rows, marks["arrival"], time_unit)
    requests, counts = _requests(rows, times, marks, reads_hashes=block_tokens is not None)
    if counts.bad and not (skip_bad and requests):
        hint = say("error.requests.skip_hint") if requests else ""
        raise RooflabError(list_errors(counts.bad) + hint)
    if not requests:
        raise RooflabError(say("error.requests.all_failed"))
    if block_tokens is None:
        rows.leave_unused("hashes")
    elif any(counts.hashes):
        size = block_tokens or likely_block_tokens(requests, counts.hashes)
        requests = with_prefixes(requests, counts.hashes, size)
        notes.append(say("cli.simulate.note.hashes", tokens=f"{size:,}"))
    parameters = source.get("parameters", {}) if isinstance(source, dict) else {}
    if not isinstance(parameters, dict):
        raise RooflabError(say("error.requests.no_object", name="parameters"))
    return Trace(requests, parameters, [*notes, *_notes(rows, requests, counts), *rows.notes()])


def _requests(
    rows: Rows, times: Times, marks: Mapping[str, str], *, reads_hashes: bool
) -> tuple[list[Request], _RowCounts]:
    requests, counts = [], _RowCounts()
    excluding_cache, digits = columns_excluding_cache(rows, marks), len(str(len(rows.rows)))
    for index, (row, arrival) in enumerate(zip(rows.rows, times, strict=True), 1):
        try:
            if row.error_message or isinstance(arrival, str):
                raise RooflabError(row.error_message or arrival)
            size = lengths(row, marks, excluding_cache)
            hashes = block_hashes(row.cells.get("hashes")) if reads_hashes else ()
            has_priority = row.cells.get("priority") not in (None, "")
            priority = count(row, "priority", marks, -(10**9), 10**9) if has_priority else 0
        except RooflabError as error:
            counts.bad.append((row.line, str(error)))
            continue
        if not size.output:
            counts.failed.append(row.line)
            continue
        name = _name(row) or f"{index:0{digits}}"
        requests.append(Request(name, arrival, size.prompt, size.output, priority, size.cached))
        counts.hashes.append(hashes)
        counts.cache_added += size.added
        if size.unexplained:
            counts.wrong_total.append(row.line)
    return requests, counts


def _notes(rows: Rows, requests: Sequence[Request], counts: _RowCounts) -> Iterator[str]:
    if counts.bad:
        yield say("cli.simulate.note.skipped", count=len(counts.bad), rows=list_errors(counts.bad))
    if counts.failed:
        yield say("cli.simulate.note.failed", count=len(counts.failed), line=counts.failed[0])
    if lines := counts.wrong_total:
        name = rows.spellings[rows.source_keys["total"]]
        yield say("cli.simulate.note.total", count=f"{len(lines):,}", name=name, line=lines[0])
    if counts.cache_added:
        yield say("cli.simulate.note.added", count=f"{counts.cache_added:,}")
    if cached := sum(request.cached for request in requests):
        prompts = sum(request.prompt for request in requests)
        yield say("cli.simulate.note.cached", cached=f"{cached:,}", total=f"{prompts:,}")


def event_trace(document: Document) -> tuple[list[Event], dict[str, Any], list[str]]:
    """The events by tick, the pool's sizes if the file gives them, and notes."""
    source = part(document, "kv")
    rows = (
        source
        if isinstance(source, Rows)
        else rows_of_json(source, "events", EVENT, (*_POOL, "expected"))
    )
    _require(rows, ("action", "id"), "error.requests.no_event_columns")
    if len(rows.rows) > MAX_EVENTS:
        raise RooflabError(say("error.requests.too_many_events", limit=f"{MAX_EVENTS:,}"))
    marks = rows.decimal_marks(("tick", "tokens", "reserved"))
    events, bad_rows = [], []
    for index, row in enumerate(rows.rows):
        try:
            tick = count(row, "tick", marks, 0, MAX_SPAN) if "tick" in rows.source_keys else index
            events.append(_event(row, tick, marks))
        except RooflabError as error:
            bad_rows.append((row.line, row.error_message or str(error)))
    if bad_rows:
        raise RooflabError(list_errors(bad_rows))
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
