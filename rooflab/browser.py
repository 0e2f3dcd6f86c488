"""The commands as a page calls them, through `python()` in `templates/js/state/python.js`."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import rooflab
from rooflab.errors import RooflabError
from rooflab.resources import data_dir
from rooflab.text import use_strings


def use_language(code: str) -> None:
    """Errors, and the sentences in results, are then in the page's language."""
    use_strings(json.loads((data_dir("strings") / f"{code}.json").read_bytes()))


def _spec_command() -> Callable[..., Any]:
    from rooflab.catalog.files import SpecFieldError
    from rooflab.catalog.reading import read_model_file

    def spec(file: str, sidecar: str | None = None) -> dict[str, Any]:
        """The spec that `--model FILE` reads, for a page to put in its link.

        One with a bad field comes back as written, with the `problem`. The schema words that only
        in English, and the page's own checks can word it in any language.
        """
        try:
            found = read_model_file(Path(file), sidecar=Path(sidecar) if sidecar else None)
        except SpecFieldError as error:
            text = json.dumps(error.data, default=str, skipkeys=True)
            return {"spec": json.loads(text, parse_constant=str), "problem": str(error)}
        return {"spec": found.model_dump(mode="json", exclude_defaults=True)}

    return spec


def _stored_command() -> Callable[..., Any]:
    from rooflab.catalog import load_catalog
    from rooflab.estimate.local.stored import stored_forms

    def stored(model: str, engine: str, quant: str = "") -> dict[str, Any]:
        """A model's bits per weight, where the build has not worked them out."""
        return dict(stored_forms(load_catalog().model_entry(model), engine, quant))

    return stored


def kinds(*files: str) -> dict[str, Any]:
    """Each file's kind, which its first megabyte tells. One that is not text has a `problem`."""
    from rooflab.files.kinds import kind_for_any_command
    from rooflab.files.source import FileError

    def kind(file: str) -> dict[str, str]:
        try:
            return {"kind": kind_for_any_command(Path(file))}
        except FileError as error:
            return {"kind": "unknown", "problem": error.reason}

    return {"files": [*map(kind, files)]}


def routes(path: str) -> dict[str, Any]:
    """What `rooflab route --html` shows."""
    from rooflab.profiles.expert_routing.viewed import viewed

    result = rooflab.route(path)
    return {"runs": [*map(viewed, result.runs)], "notes": result.notes}


def diagnosis(*files: str, text: Sequence[str] = (), **options: Any) -> dict[str, Any]:
    """The JSON of `diagnose`, and the texts as a command may quote them."""
    from rooflab.files.secrets import without_secrets

    report = rooflab.diagnose(*files, text=text, **options).to_dict()
    return {"report": report, "texts": [*map(without_secrets, text)]}


def _counters(files: Sequence[str], **options: Any) -> tuple[Any, object]:
    from rooflab.profiles.counters.viewed import viewed

    counters = rooflab.trace(files, **options)
    assert counters.kind == "counters"
    return counters, viewed(counters)


def _checked(files: Sequence[str], **options: Any) -> tuple[Any, object]:
    from rooflab.measurements.report import check_lines

    every_row = options.pop("all", False)
    checked = rooflab.check(files[0], **options)
    return checked, [*check_lines(checked, len(checked.rows) if every_row else _ROWS_SHOWN)]


def _simulated(files: Sequence[str], **options: Any) -> tuple[Any, object]:
    from rooflab.simulate.api import simulate
    from rooflab.simulate.records import tables

    simulated = simulate(options.pop("kind", None), files[0], **options)
    return simulated, {"records": tables(simulated.records), "notes": simulated.notes}


def reading(*files: str, command: str, options: dict[str, Any]) -> dict[str, Any]:
    """What `trace`, `check` or `simulate` makes of some files: its JSON, and what a page shows."""
    from rooflab.files.secrets import without_secrets

    read = {"trace": _counters, "check": _checked, "simulate": _simulated}[command]
    try:
        result, shown = read(files, **options)
    except RooflabError as error:  # It may quote a line of a pasted log.
        raise RooflabError(without_secrets(str(error))) from None
    return {"report": result.to_dict(), "shown": shown}


_ROWS_SHOWN = 50
_FOR_PAGES: dict[str, Callable[..., Any]] = {
    "kinds": kinds,
    "routes": routes,
    "diagnosis": diagnosis,
    "reading": reading,
}


def import_command(name: str) -> Callable[..., Any]:
    """A function of the public API, or one of those that only a page needs."""
    if name == "simulate_for_page":
        from rooflab.simulate.replay import simulate_for_page

        return simulate_for_page
    if name in _FOR_PAGES:
        return _FOR_PAGES[name]
    if name == "stored":
        return _stored_command()
    return _spec_command() if name == "spec" else getattr(rooflab, name)


def _as_json(kind: str, result: Any) -> str:
    fields = result if isinstance(result, dict) else result.to_dict()
    return json.dumps({kind: fields}, allow_nan=False)


def run(name: str, options: str, send: Callable[[str], object] | None = None) -> str:
    """From JSON options to JSON: the command's `result`, or the `error` in its input.

    The option `files` lists the unnamed arguments of a command that has them, such as `trace`.
    If the command takes `on_result`, `send` is given each answer so far, as a `partial`.
    """
    arguments, command = json.loads(options), import_command(name)
    if send and "on_result" in inspect.signature(command).parameters:
        arguments["on_result"] = lambda so_far: send(_as_json("partial", so_far))
    try:
        return _as_json("result", command(*arguments.pop("files", ()), **arguments))
    except RooflabError as error:
        return json.dumps({"error": str(error)})
