"""`rooflab.diagnose`."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rooflab.catalog import Entry, load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.corrections import calibration_note
from rooflab.catalog.devices import LLAMA_CPP, find_device, listed_device, local_engine
from rooflab.catalog.engine import names_a_release
from rooflab.diagnosis import benchmarks, links, refusals, starting, traces
from rooflab.diagnosis.case import Case, percent
from rooflab.diagnosis.deployment import Deployment, Workload, priced
from rooflab.diagnosis.inputs import LOAD, OPTIONS
from rooflab.diagnosis.llama_cpp import diagnose_llama_cpp
from rooflab.diagnosis.names import (
    FORMAT_WORDS,
    is_other_model,
    model_of,
    named_gpu,
    shipped_format,
)
from rooflab.diagnosis.reading import read_inputs
from rooflab.diagnosis.result import Diagnosis, Verdict
from rooflab.diagnosis.tuning import USUAL_CLIENTS, Tuner, tune
from rooflab.errors import RooflabError
from rooflab.estimate.layouts import layout_name, parse_layout
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.files.secrets import without_secrets
from rooflab.physics.system.formats import CACHE_FORMATS, WEIGHT_FORMATS
from rooflab.text import say

ASSUMED_LENGTHS = ((1024, 1024), (8192, 1024))
_FROM_LOG = {"max_context": "context", "max_batched_tokens": "chunk"}
_NOT_PRICED = ("prefix_cache", "overlap_schedule")
"""Switches whose effect depends on what no file says."""
_STOPS: dict[str, Verdict] = {"start": "will_not_start", "requests": "rejects_requests"}
_UNPRICED_FAULTS = {"cache_on_gpu": False, "blocking_launches": True}


def _settings(case: Case, runs: Sequence[benchmarks.Benchmark]) -> dict[str, Any]:
    """The command's, then the log's, then those in the benchmark's result."""
    stated = {_FROM_LOG.get(name, name): x for name, x in case.setup.items() if x is not None}
    if case.command:
        stated |= {name: x for name, x in case.command.setup.items() if x is not None}
        # A log also prints the defaults that the engine chose, which are no flags to remove.
        stated |= {n: None for n in ("chunk", "max_requests") if case.command.setup[n] is None}
    found = {**(runs[0].stated if runs else {}), **stated}
    if layout := case.given.get("layout"):
        found["layout"] = layout_name(parse_layout(layout))
    return found | {"engine": case.given.get("engine") or found.get("engine")}


def _workloads(
    case: Case, runs: Sequence[benchmarks.Benchmark], clients: int, longest: int
) -> list[Workload]:
    """The one that is given or measured. What neither says is tried both short and long."""
    encoded = encode_all(LOAD, {name: case.given.get(name) for name in LOAD})
    given = {name: int(encoded[name]) for name in LOAD if name in case.given}
    if runs:
        return [runs[0].load._replace(**given)]
    loads = []
    for isl, osl in ASSUMED_LENGTHS:
        share = min(1, longest / 2 / (isl + osl))
        assumed = Workload(max(1, int(isl * share)), max(1, int(osl * share)), clients)
        loads.append(assumed._replace(**given))
    loads = list(dict.fromkeys(loads))
    part = "understood" if len(given) == len(LOAD) else "assumed"
    for load in loads:
        case.note(f"{part}.workload", **load.worded())
    return loads


def _formats(case: Case, model: Entry[Any], settings: dict[str, Any], named: str | None) -> None:
    """A quantisation flag changes only a checkpoint that is not quantised already."""
    word = settings.get("quantization")
    shipped = shipped_format(model)
    flagged = FORMAT_WORDS.get(word, word if word in WEIGHT_FORMATS else None) if word else None
    if weights := named or (flagged if shipped == "bf16" else None):
        settings["weights"] = settings["expert_weights"] = weights
    elif word and shipped == "bf16":
        case.cannot_price("quantization", name=str(word)[:40])
        settings["has_unknown_size"] = True
    if settings.get("dtype") in ("float32", "float"):
        case.cannot_price("fp32")
        settings["has_unknown_size"] = True
    if settings.get("kv") not in (None, *CACHE_FORMATS):
        case.note("unknown.cache_format", name=str(settings.pop("kv"))[:40])


def _gpu_name(case: Case, settings: Mapping[str, Any], trace: Mapping[str, Any] | None) -> Any:
    reported = (case.log.get("gpu"), settings.get("hw"), (trace or {}).get("device"))
    for name in (case.given.get("hw"), *case.files.get("gpu", ())):
        if name is not None:
            return name
    for name in filter(None, reported):
        device = listed_device(name) if settings["engine"] == LLAMA_CPP else None
        if found := (device.id if device else named_gpu(case.catalog, name)):
            return found
        case.ask("hw", "unknown_gpu", name=str(name)[:80])
        return None
    case.ask("hw")
    return None


def _describe_command(case: Case, settings: Mapping[str, Any]) -> None:
    for key, names in (
        ("flags", case.command and case.command.unknown_flags),
        ("unresolved", case.command and case.command.unresolved),
        ("old_flags", settings.get("old_flags")),
    ):
        if names:
            case.note(f"unknown.{key}", names=", ".join(names))
    for name in _NOT_PRICED:
        if settings.get(name) in (False, "off"):
            case.note(f"unknown.{name}")
    for name, value in _UNPRICED_FAULTS.items():
        if settings.get(name) is value:
            case.cannot_price(name)
    for written, meant in case.command.misspelt.items() if case.command else ():
        case.cannot_price("misspelt", written=written, meant=meant)


def _deployment(case: Case, model: Entry[Any], hw: Name, settings: dict[str, Any]) -> Deployment:
    catalog, version = case.catalog, settings.get("engine_version")
    engine = catalog.engine_entry(settings["engine"])
    if version and engine.spec.earlier and names_a_release(version):
        engine = catalog.engine_entry(f"{engine.id}@{version}")
    gpu = catalog.gpu_entry(hw)
    topology = catalog.topology_entry(case.given.get("topology") or gpu.topology)
    server = Deployment(Setup(catalog, model, gpu, topology, engine), settings)
    case.node_gpus = int(topology.variables["node_gpus"])
    names = {"model": model.name, "gpu": gpu.name, "engine": engine.name, "layout": server.layout}
    case.note("understood.server", **names, count=server.gpus, replicas=server.replicas)
    if not version:
        case.note("assumed.release", engine=engine.name, version=engine.spec.version)
    if server.gpus > 1 and "topology" not in case.given:
        case.note("assumed.topology", name=topology.name)
    if not settings.get("layout"):
        case.note("assumed.one_gpu")
    if settings.get("drafter") and not settings.get("accept_length"):
        case.note("assumed.acceptance")
    return server


def _diagnose_server(
    case: Case,
    server: Deployment,
    loads: Sequence[Workload],
    runs: Sequence[benchmarks.Benchmark],
    slow_links: Sequence[links.SlowLink],
) -> dict[str, float] | None:
    """Gives the estimate, or None where there is none."""
    if server["has_unknown_size"]:
        return None
    server = starting.with_fp8_that_starts(server, loads[0])
    if not starting.check_start(case, server, loads[0], has_run=bool(runs)):
        return None
    if not runs and "isl" in case.given and refusals.rejects_load(case, server, loads[0]):
        return None
    if server["role"] in ("prefill", "decode"):
        case.note("unknown.worker")
        return None
    tune(case, server, loads, any_load=not runs and "concurrency" not in case.given)
    for link in slow_links:
        tuner = Tuner(case, replace(server, link_shares={link.rate: link.share}), loads)
        if (gain := tuner.gain_of_links()) > tuner.clear_gain:
            links.report_link(case, link, gain)
        else:
            case.add("understood", f"{link.evidence} {say('diagnosis.harmless_link')}")
    server = replace(server, link_shares={link.rate: link.share for link in slow_links})
    if runs:
        benchmarks.compare_benchmarks(case, server, runs)
    return priced([server], loads[:1])[0][0]


def _diagnosis(case: Case) -> Diagnosis:
    runs = benchmarks.read_benchmarks(case)
    settings = _settings(case, runs)
    has_server = bool(case.command or case.log or runs)
    model, weights = model_of(case, settings.get("model")) if has_server else (None, None)
    if model and not case.given.get("model") and case.setup.get("model"):
        others = [x for x in runs if is_other_model(case, model, x.stated.get("model", ""))]
        for run in others:
            case.cannot_price("other_model", name=run.source, model=run.stated["model"][:80])
        runs = [each for each in runs if each not in others]
        settings = _settings(case, runs)
    known = {name: case.given.get(name) for name in ("model", "hw", "topology", "engine", "layout")}
    if model and settings["engine"] and not local_engine(settings["engine"]):
        _formats(case, model, settings, weights)
        stated = ("engine", "layout", "weights", "expert_weights", "kv")
        known |= {"model": model.spec, **{name: settings.get(name) for name in stated}}
    known = {name: value for name, value in known.items() if value is not None}
    trace = traces.read_trace(case, known)
    hw: Any = _gpu_name(case, settings, trace) if has_server else case.given.get("hw")
    if has_server and not settings["engine"]:
        case.ask("engine")
    if runs and not settings.get("layout") and not case.command:
        case.ask("layout")
    _describe_command(case, settings)

    slow_links, expected = links.compare_links(case, hw and os.fspath(hw)), None
    loads: list[Workload] = []
    if model and not case.asks and local_engine(settings["engine"]):
        device = find_device(case.catalog, hw)
        hw, longest = device.id, settings.get("context") or 4096
        loads = _workloads(case, runs, max(1, settings.get("batch") or 1), longest)[:1]
        expected = diagnose_llama_cpp(case, model, device, loads[0])
    elif model and not case.asks:
        server = _deployment(case, model, hw, settings)
        hw, clients = server.setup.gpu.id, server.replicas * (server.request_limit or USUAL_CLIENTS)
        case.corrections = server.setup.corrections
        if case.corrections:
            case.add("assumed", calibration_note(case.corrections))
        is_a_flag = case.command and case.command.setup["max_requests"]
        clients = min(clients, int(LOAD["concurrency"].high)) if is_a_flag else USUAL_CLIENTS
        loads = _workloads(case, runs, clients, server.context or 2**20)
        expected = _diagnose_server(case, server, loads, runs, slow_links)
    if expected is None:
        for link in slow_links:
            links.report_link(case, link)
    if starting.has_failed(case) and not any(each.gain is None for each in case.findings):
        starting.logged_failure(case)
    if trace:
        traces.compare_trace(case, trace)
    traces.compare_counters(case, known)
    of_tables = {
        "model": model.id if model and model.is_bundled else case.given.get("model"),
        "hw": hw,
    }
    traces.compare_tables(case, {name: x for name, x in of_tables.items() if x is not None})
    return _result(case, model, hw, loads, expected)


def _result(
    case: Case,
    model: Entry[Any] | None,
    hw: Name | None,
    loads: Sequence[Workload],
    expected: dict[str, float] | None,
) -> Diagnosis:
    findings = sorted(case.findings, key=lambda each: (each.gain is not None, -(each.gain or 0)))
    was_judged = not (case.asks or case.has_unpriced) and (expected is not None or case.comparisons)
    verdict: Verdict = "as_good_as_we_can_tell" if was_judged else "needs_more"
    first = {}
    if findings:
        verdict = _STOPS.get(findings[0].figure, "can_improve")
        first = {"title": findings[0].title, "gain": percent(findings[0].gain or 0)}
    changes = {name: value for each in case.findings for name, value in each.changes.items()}
    setup = {n: without_secrets(x) if isinstance(x, str) else x for n, x in case.setup.items()}
    return Diagnosis(
        verdict=verdict,
        summary=say(f"diagnosis.verdict.{verdict}", count=len(findings), **first),
        setup=setup,
        model=model.id if model else None,
        hw=os.fspath(hw) if hw else None,
        workloads=[each._asdict() for each in loads],
        expected=expected,
        findings=findings,
        command=case.changed(changes).command,
        comparisons=case.comparisons,
        inputs=case.inputs,
        asks=case.asks,
        corrections=case.corrections,
        **{part: list(sentences) for part, sentences in case.notes.items()},  # type: ignore[arg-type]
    )


def diagnose(
    *files: Name | Iterable[Name],
    text: str | Sequence[str] = (),
    specs: Name | Sequence[Name] = (),
    **options: Any,
) -> Diagnosis:
    """Say what to change in a deployment, from any mix of files and pasted `text`.

    `options` are the flags of `rooflab diagnose`. Nothing is run. A missing model or GPU is asked
    for in `asks`. Bad input raises `RooflabError`.
    """
    given = {name: value for name, value in options.items() if value is not None}
    named = ("model", "hw", "topology", "engine", "layout")
    encode_all(OPTIONS, {name: value for name, value in given.items() if name not in named})
    names = [n for f in files for n in ([f] if isinstance(f, str | os.PathLike) else f)]
    texts = [each for each in ([text] if isinstance(text, str) else text) if each.strip()]
    case = Case(load_catalog(specs), specs, given)
    try:
        with tempfile.TemporaryDirectory() as folder:
            read_inputs(case, names, texts, Path(folder))
            return _diagnosis(case)
    except RooflabError as error:
        raise RooflabError(without_secrets(str(error))) from None
