"""The tests of llama-bench and its like, as rows of the table of local speeds."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Sequence
from contextlib import suppress

from rooflab.catalog.devices import CPU, listed_device, machines
from rooflab.errors import RooflabError
from rooflab.measurements.formats import LOCAL_FORMAT
from rooflab.measurements.results.conditions import LOCAL, Conditions, require
from rooflab.measurements.results.llama_bench import BenchTest, read_tests
from rooflab.measurements.results.recognise import Recogniser
from rooflab.measurements.rows import Row, read_row
from rooflab.measurements.serving import ServingBinder
from rooflab.text import say


class _Reader:
    def __init__(self, conditions: Conditions, binder: ServingBinder) -> None:
        self.conditions, self.binder = conditions, binder
        self.model = functools.cache(self._model)

    @functools.cached_property
    def recogniser(self) -> Recogniser:
        return Recogniser(self.binder.catalog)

    def _model(self, file: str, label: str, params: float | None) -> str | None:
        """The GGUF file itself if it is still there, or else a bundled model like it."""
        is_there = any(map(os.path.isfile, [file, str(self.binder.folder / file)]))
        if is_there and file.lower().endswith(".gguf"):
            with suppress(RooflabError):
                self.binder.model_entry(file)
                return file
        name = re.split(r"[/\\]", file)[-1]
        if not params or not (found := self.recogniser.model(params, label, name)):
            return None
        self.conditions.note("recognised", label=(name or label)[:80], model=found.id)
        return found.id

    def _device(self, test: BenchTest) -> str | None:
        found = {listed_device(re.sub(r"\d+-Cores?", "", name)) for name in test.devices}
        if len(found) != 1 or not (device := found.pop()):
            return None
        cut = [name for name in machines().devices if name.startswith(f"{device.id}_")]
        if cut and "hw" not in self.conditions.given:
            self.conditions.note("full_chip", device=device.name, names=", ".join(cut))
        return device.id

    def _conditions(self, test: BenchTest) -> dict[str, str]:
        is_given = "model" in self.conditions.given
        from_file = {
            "model": None if is_given else self.model(test.file, test.label, test.params),
            "hw": self._device(test),
            "gpus": test.gpus,
            "quant": test.quant or None,
            "backend": test.backends[0] if len(test.backends) == 1 else None,
        }
        found = self.conditions.resolve(LOCAL, from_file)
        hints = []
        if "model" not in found and (name := test.file or test.label):
            hints.append(say("error.results.unknown_model", name=name[-80:]))
        if "hw" not in found and test.devices:
            hints.append(say("llama_bench.unknown_device", name=", ".join(test.devices)[:160]))
        if "hw" not in found and found.get("backend", "").lower() == CPU:
            hints.append(say("llama_bench.any_cpu"))
        needed = ("model", "hw", *["backend"] * (len(test.backends) > 1))
        require(found, needed, "".join(f" {hint}" for hint in hints))
        if own := self.binder.model_entry(found["model"]).fields.get("quant"):
            found.setdefault("quant", own)
        require(found, ["quant"])
        return found

    def row(self, test: BenchTest) -> Row:
        if test.problem:
            raise RooflabError(test.problem)
        keys, values = (name.replace("bf16", "f16") for name in test.cache_types)
        if unusual := [*test.unusual, *["type_k ≠ type_v"] * (keys != values)]:
            raise RooflabError(say("llama_bench.not_modeled", names=", ".join(unusual)))
        found = self._conditions(test)
        flash = test.flash_attention
        cells = {
            **{"gpu" if name == "hw" else name: value for name, value in found.items()},
            "engine": "mlx" if test.backends == ("MLX",) else None,
            "file_gib": test.file_gib and f"{test.file_gib:.6f}",
            "params": test.params and round(test.params),
            "build": test.build,
            "old_build": int(test.old_build),
            "flash_attention": None if flash is None else int(flash),
            "gpu_layers": test.gpu_layers,
            "cpu_moe_layers": test.cpu_moe_layers,
            "ubatch": test.ubatch,
            "threads": test.threads,
            "cache_type": keys,
            "phase": "decode" if test.generated else "prefill",
            "tokens": test.generated or test.prompt,
            "timed_prompt": test.prompt if test.generated else 0,
            "depth": test.depth,
            "batch": test.batch,
            "tokens_per_s": f"{test.tokens_per_s:.6f}",
        }
        return read_row(test.line, LOCAL_FORMAT, cells)


def read_rows(lines: Sequence[str], conditions: Conditions, binder: ServingBinder) -> list[Row]:
    tests = read_tests(lines)
    if not tests:
        raise RooflabError(say("llama_bench.no_tests"))
    named = [test for test in tests if test.label or test.problem]
    if len(named) < len(tests) and any(test.label for test in tests):
        conditions.note("unnamed_tests", count=f"{len(tests) - len(named):,}")
        tests = named
    reader, rows = _Reader(conditions, binder), []
    for test in tests:
        try:
            rows.append(reader.row(test))
        except RooflabError as error:
            rows.append(Row(test.line, reason=str(error)))
    return rows
