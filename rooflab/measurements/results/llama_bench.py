"""The tests in the output of llama-bench, llama-batched-bench or mlx_lm.benchmark."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rooflab.errors import RooflabError
from rooflab.measurements.results.llama_bench_formats import read_results
from rooflab.text import say

OLD_BUILDS = range(100, 4400)
"""The builds before 2025. A packager's own build may call itself number 0 or 1."""
AUTO_FLASH_BUILD = 9437
"""From this build on, -fa defaults to auto and not off, and -ngl to -1. A table omits a default."""
_TEST = re.compile(r"(?:pp ?(\d{1,9}))?\+?(?:tg ?(\d{1,9}))?(?: *@ *d(\d{1,9}))?")
_NUMBER = re.compile(r"(-?\d{1,18}(?:\.\d{1,20})?)(?![\d.,]) *(MiB|GiB|M|B)?")
_UNITS = {"MiB": 2**20, "GiB": 2**30, "M": 1e6, "B": 1e9}
_QUANT = re.compile(r"\b(B?F\d\d|[IT]?Q\d_\w+|[MN][XV]FP4)( mix| - [SML][a-z]+)?")
_WORDS = {"true": "1", "on": "1", "false": "0", "off": "0", "auto": "-1"}
_ON_CPU = ("cpu", "blas", "zendnn", "rpc", "")
_BACKEND_FLAGS = ("cuda", "vulkan", "metal", "sycl", "opencl", "kompute")
"""Before `backends`, each had a field of its own."""
_NOT_MODELED = (
    *("no_kv_offload", "tensor_buft_overrides", "embeddings", "no_op_offload", "fit_target"),
    *("is_pp_shared", "is_tg_separate"),
)


@dataclass(frozen=True)
class BenchTest:
    """One measured rate. What the output does not say is None or empty."""

    line: int
    problem: str = ""
    """Why the line cannot be read. The other fields then mean nothing."""
    program: str = "llama-bench"
    prompt: int = 0
    """The tokens of each sequence that were timed. A test with both has one rate over their sum."""
    generated: int = 0
    depth: int = 0
    batch: int = 1
    tokens_per_s: float = 0
    """Summed over the batch."""
    file: str = ""
    label: str = ""
    """llama.cpp's description of the model, whose size is only a guess."""
    quant: str = ""
    file_gib: float | None = None
    params: float | None = None
    devices: tuple[str, ...] = ()
    """The names of the GPUs that it used, or the processor's."""
    gpus: int | None = None
    backends: tuple[str, ...] = ()
    build: str = ""
    old_build: bool = False
    flash_attention: bool | None = None
    gpu_layers: int | None = None
    """None for all."""
    cpu_moe_layers: int | None = None
    ubatch: int | None = None
    threads: int | None = None
    cache_types: tuple[str, str] = ("f16", "f16")
    """Of the keys and of the values."""
    unusual: tuple[str, ...] = ()
    """The settings that change its speed, and that no field above holds."""


def _number(fields: Mapping[str, str], name: str) -> float | None:
    """Its unit is applied, and a deviation after it is dropped."""
    if not (text := fields.get(name, "").strip()):
        return None
    if match := _NUMBER.match(_WORDS.get(text.lower(), text)):
        return float(match[1]) * _UNITS.get(match[2], 1)
    raise RooflabError(say("llama_bench.not_a_number", name=name, value=text[:80]))


def _whole(fields: Mapping[str, str], name: str) -> int | None:
    """A negative number leaves the choice to llama.cpp."""
    value = _number(fields, name)
    return None if value is None or value < 0 else int(value)


def _needed(fields: Mapping[str, str], *names: str) -> list[float]:
    found = [_number(fields, name) for name in names]
    if None in found:
        raise RooflabError(say("error.results.cut_row"))
    return [each or 0 for each in found]


def quant_of(label: str) -> str:
    """`llama 8B Q4_K - Medium` is Q4_K_M."""
    if not (match := _QUANT.search(label)):
        return ""
    name, size = match.groups()
    if size == " mix":
        return "IQ3_M"
    return name if not size or (name, size) == ("Q2_K", " - Medium") else f"{name}_{size[3]}"


def _machine(fields: Mapping[str, str]) -> tuple[tuple[str, ...], tuple[str, ...], int | None]:
    """The backends and devices that the test used, and the number of GPUs if that is known."""
    flagged = [name for name in _BACKEND_FLAGS if _whole(fields, name)]
    listed = fields.get("backends", "").split(",") if "backends" in fields else flagged
    backends = tuple(name for each in listed if (name := each.strip()).lower() not in _ON_CPU)
    chosen = re.findall(r"([A-Za-z]{1,20})(\d{1,3})", fields.get("devices", ""))
    says_backend = "backends" in fields or "cuda" in fields
    if fields.get("devices") == "none" or (says_backend and not backends):
        processor = fields.get("cpu_info", "").rpartition(", ")[2]
        return ("CPU",), (processor,) if processor else (), None
    names = [name for name in re.split(", |/", fields.get("gpu_info", "")) if name]
    if chosen:
        backends = tuple(dict.fromkeys(backend for backend, _ in chosen))
        used = [int(index) for _, index in chosen]
    elif fields.get("split_mode") == "none":
        used = [_whole(fields, "main_gpu") or 0]
    else:
        shares = re.split("[/;]", fields.get("tensor_split", ""))
        used = [i for i, share in enumerate(shares) if share.strip("0. ")] or [*range(len(names))]
    return backends, tuple(names[i] for i in used if i < len(names)), len(used) or None


def _settings(line: int, fields: Mapping[str, str]) -> BenchTest:
    backends, devices, gpus = _machine(fields)
    size, build = _number(fields, "model_size"), _whole(fields, "build_number")
    ubatch, most = _whole(fields, "n_ubatch"), _whole(fields, "n_batch")
    unusual = [x for x in _NOT_MODELED if fields.get(x, "0").lower() not in ("0", "false", "none")]
    if gpus != 1 and fields.get("split_mode", "layer") not in ("layer", "none"):
        unusual.append("split_mode")
    flash, on_cpu = _whole(fields, "flash_attn"), backends == ("CPU",)
    return BenchTest(
        line,
        file=fields.get("model_filename", ""),
        label=fields.get("model_type", ""),
        quant=quant_of(fields.get("model_type", "")),
        file_gib=size / 2**30 if size else None,
        params=_number(fields, "model_n_params"),
        devices=devices,
        gpus=gpus,
        backends=backends,
        build=f"b{build}" if (build or 0) >= OLD_BUILDS.start else fields.get("build_commit", ""),
        old_build=build in OLD_BUILDS or bool(re.match(r"(pp|tg) \d", fields.get("test", ""))),
        flash_attention=None if flash is None else bool(flash),
        gpu_layers=None if on_cpu else _whole(fields, "n_gpu_layers"),
        cpu_moe_layers=None if on_cpu else _whole(fields, "n_cpu_moe"),
        ubatch=min(ubatch or 512, most) if most else ubatch,
        threads=_whole(fields, "n_threads"),
        cache_types=(fields.get("type_k", "f16"), fields.get("type_v", "f16")),
        unusual=tuple(unusual),
    )


def _of_llama_bench(test: BenchTest, fields: Mapping[str, str]) -> BenchTest:
    if "test" not in fields:
        prompt, generated = map(int, _needed(fields, "n_prompt", "n_gen"))
        depth = _whole(fields, "n_depth") or 0
    elif (match := _TEST.fullmatch(fields["test"])) and (match[1] or match[2]):
        prompt, generated, depth = (int(each or 0) for each in match.groups())
    else:
        raise RooflabError(say("llama_bench.unknown_test", value=fields["test"][:80]))
    is_auto = (_whole(fields, "build_number") or 0) >= AUTO_FLASH_BUILD
    if "flash_attn" not in fields and not is_auto and fields.get("n_gpu_layers") != "-1":
        test = replace(test, flash_attention=False)
    (rate,) = _needed(fields, "avg_ts")
    return replace(test, prompt=prompt, generated=generated, depth=depth, tokens_per_s=rate)


def _prompt_then_decode(test: BenchTest, figures: list[float]) -> Iterator[BenchTest]:
    prompt, generated, batch = map(int, figures[:3])
    if prompt:
        yield replace(test, prompt=prompt, batch=batch, tokens_per_s=figures[3])
    if generated:
        yield replace(test, generated=generated, depth=prompt, batch=batch, tokens_per_s=figures[4])


def _tests(line: int, fields: Mapping[str, str]) -> list[BenchTest]:
    test = _settings(line, fields)
    if "speed_tg" in fields:
        figures = _needed(fields, "pp", "tg", "pl", "speed_pp", "speed_tg")
        return list(_prompt_then_decode(replace(test, program="llama-batched-bench"), figures))
    if "prompt_tps" in fields:
        sizes = _needed(fields, "prompt_tokens", "generation_tokens", "batch_size")
        test = replace(test, program="mlx_lm.benchmark", backends=("MLX",))
        rates = _needed(fields, "prompt_tps", "generation_tps")
        return list(_prompt_then_decode(test, sizes + rates))
    return [_of_llama_bench(test, fields)]


def read_tests(lines: Sequence[str]) -> list[BenchTest]:
    """In the file's order. A line of the batched or MLX benchmark gives two tests."""
    tests = []
    for line, fields in read_results(lines):
        try:
            tests += _tests(line, fields)
        except RooflabError as error:
            tests.append(BenchTest(line, problem=str(error)))
    return tests
