"""Finds the results in the output of llama-bench, llama-batched-bench or mlx_lm.benchmark.

Whatever the format, a result comes out as text under the names that llama-bench's JSON has. Other
lines are skipped, apart from the log's lines about devices, settings and the build.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rooflab.errors import RooflabError
from rooflab.files.table import MAX_LINE_LENGTH, split_cells
from rooflab.text import say

MAX_RESULTS = 20_000
_FIELD_OF_TITLE = {
    "model": "model_type",
    "size": "model_size",
    "params": "model_n_params",
    "backend": "backends",
    "ngl": "n_gpu_layers",
    "threads": "n_threads",
    "sm": "split_mode",
    "nkvo": "no_kv_offload",
    "fa": "flash_attn",
    "embd": "embeddings",
    "nopo": "no_op_offload",
    "dev": "devices",
    "ts": "tensor_split",
    "ot": "tensor_buft_overrides",
    "fitt": "fit_target",
    "t/s": "avg_ts",
    "PP": "pp",
    "TG": "tg",
    "B": "pl",
    "S_PP t/s": "speed_pp",
    "S_TG t/s": "speed_tg",
}
_RATES = {"avg_ts", "speed_tg"}
_OBJECT = re.compile(r"\{[^{}]*(\}|\Z)")
_INSERT = re.compile(r"\s*INSERT INTO \w+ \(([\w, ]+)\) VALUES \('(.*)'\);")
_DEVICE = re.compile(
    r"(?:^\s*Device |ggml_vulkan: |^Vulkan)(\d+)(?::| =) ([^,|]+)[,|]"
    r"|ggml_metal\w*: GPU name: +(.+)"
)
_BUILD = re.compile(r"\s*build: (\w+) \((\d+)\)")
_SETTING = re.compile(r"\b(\w{1,40}) ?= ?(-?\d[\d.]*\d|-?\d)")


class Result(NamedTuple):
    line: int
    fields: dict[str, str]
    """Empty if the result is cut short."""


def _objects(text: str) -> Iterator[Result]:
    """JSON and JSON Lines. Each object is read alone, so a run that was stopped keeps its own."""
    line, at = 1, 0
    for match in _OBJECT.finditer(text):
        if '"build_commit"' not in match[0] and '"n_kv_max"' not in match[0]:
            continue
        line, at = line + text.count("\n", at, match.start()), match.start()
        try:
            found = json.loads(match[0], strict=False)
        except (ValueError, RecursionError):
            found = {}
        yield Result(line, {name: str(value) for name, value in found.items() if value is not None})


class _Lines:
    """The formats that have a result on each line."""

    def __init__(self) -> None:
        self.titles: list[str] = []
        self.settings: dict[str, str] = {}
        """From the line that the batched and MLX benchmarks print before their results."""

    def read(self, line: str) -> dict[str, str] | None:
        if insert := _INSERT.match(line):
            return _paired(insert[1].split(", "), insert[2].split("', '"))
        if "n_kv_max =" in line or "Timing with" in line:
            self.settings = dict(_SETTING.findall(line))
        if "Averages: prompt_tps" in line:
            return self.settings | dict(_SETTING.findall(line))
        if line.count("|") > 3 and "uma:" not in line:
            return self._row([cell.strip() for cell in line.strip().strip("|").split("|")])
        is_csv = line.startswith(("build_commit,", '"build_commit",')) or (
            "build_commit" in self.titles and line.count(",") > 3 and ": " not in line[:40]
        )
        return self._row(split_cells(line, ",")) if is_csv else None

    def _row(self, cells: list[str]) -> dict[str, str] | None:
        titles = [_FIELD_OF_TITLE.get(cell, cell) for cell in cells]
        if _RATES.intersection(titles):
            self.titles = titles
        elif not any(map(str.isdigit, "".join(cells))):  # a rule, or another table's titles
            self.titles = [] if "".join(cells).strip(":-") else self.titles
        elif self.titles:
            row = _paired(self.titles, cells)
            return self.settings | row if "speed_tg" in row else row
        return None


def _paired(names: Sequence[str], values: Sequence[str]) -> dict[str, str]:
    return dict(zip(names, values, strict=True)) if len(names) == len(values) else {}


def read_results(lines: Sequence[str]) -> list[Result]:
    objects: dict[int, list[Result]] = {}
    for count, each in enumerate(_objects("\n".join(lines))):
        _check_count(count)
        objects.setdefault(each.line, []).append(each)
    reader, results, devices, with_build = _Lines(), list[Result](), dict[str, str](), 0
    for number, whole in enumerate(lines, 1):
        line, found = whole[:MAX_LINE_LENGTH], objects.get(number, [])
        if not found and (fields := reader.read(line)) is not None:
            found = [Result(number, fields)]
        elif device := _DEVICE.search(line):
            index = device[1] or "0"
            name = re.sub(r"^MTL\d+ *\(?", "", device[2] or device[3].rstrip(") "))
            devices = ({} if index == "0" else devices) | {index: name.strip()}
        elif build := _BUILD.match(line):  # It follows the table that it is about.
            for _, fields in results[with_build:]:
                fields |= {"build_commit": build[1], "build_number": build[2]} if fields else {}
            with_build = len(results)
        logged = {"gpu_info": ", ".join(devices.values())}
        results += (Result(number, fields and logged | fields) for _, fields in found)
        _check_count(len(results))
    return results


def _check_count(count: int) -> None:
    if count > MAX_RESULTS:
        raise RooflabError(say("error.results.too_many", limit=f"{MAX_RESULTS:,}"))
