"""A `llama-server` command: whether it fits, and whether its placement is the best."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rooflab.catalog import Entry
from rooflab.catalog.devices import LLAMA_CPP, Device, find_backend
from rooflab.catalog.quantised import quant_name
from rooflab.diagnosis.case import Case, page_link
from rooflab.diagnosis.deployment import Workload
from rooflab.errors import RooflabError
from rooflab.estimate.local.run import LocalRun
from rooflab.estimate.local.setup import Machine
from rooflab.estimate.options import encode_all
from rooflab.formula import values
from rooflab.measurements.local import standard_quant
from rooflab.physics.local import figures
from rooflab.physics.local.inputs import LOCAL, MACHINE
from rooflab.text import quantity, say

FITTED_CONTEXT = 4096
"""The least that `--fit` shrinks an unset context to, before it moves weights."""
AMPLE_RAM_GIB = 1024
"""A server is not blamed for RAM that nobody has stated."""
_STATED = ("gpu_layers", "cpu_moe_layers", "ubatch", "threads", "gpus")
_PLACEMENT = ("gpu_layers", "cpu_moe_layers")
_TRIED: dict[str, dict[str, Any]] = {
    "flash_attention": {"flash_attention": "on"},
    "placement": {},
    "ubatch": {"ubatch": 2048},
}


class _Server:
    def __init__(self, case: Case, model: Entry[Any], device: Device, load: Workload) -> None:
        self.case, self.model, self.load = case, model, load
        self.machine = Machine(device, find_backend(device, LLAMA_CPP))
        self.quant = self._quant(case.setup.get("quant"))

    def _quant(self, label: str | None) -> str | None:
        if self.case.files.get("model") and "quant" in self.model.fields:
            return None
        try:
            return quant_name(standard_quant(label)) if label else None
        except RooflabError:
            self.case.note("unknown.quant", name=str(label)[:40])
            return None

    def options(self, setup: Mapping[str, Any]) -> dict[str, Any]:
        """Its context is that of all its slots. Without experts named, a set `-ngl` moves none."""
        slots = max(1, setup.get("batch") or 1)
        counts = {name: setup[name] for name in _STATED if type(setup.get(name)) is int}
        stated = {n: min(x, LOCAL[n].high) for n, x in counts.items() if x >= 0}
        if "gpu_layers" in stated:
            stated.setdefault("cpu_moe_layers", 0)
        cache = setup.get("cache_type")
        return {
            "ubatch": 512,
            "ram": AMPLE_RAM_GIB,
            **stated,
            "batch": min(slots, LOCAL["batch"].high),
            "context": max(1, (setup.get("context") or slots * FITTED_CONTEXT) // slots),
            "cache_type": cache if cache in LOCAL["cache_type"].choices else None,
            "flash_attention": "off" if setup.get("flash_attention") in ("off", False) else "on",
            **{name: x for name, x in self.case.given.items() if name in MACHINE},
        }

    def run(self, setup: Mapping[str, Any]) -> LocalRun:
        options = encode_all(LOCAL, self.options(setup))
        return LocalRun.of(self.model, self.machine, self.quant, options)

    def request(self, run: LocalRun) -> dict[str, float]:
        load = self.load
        bindings = run._bindings.but(isl=load.isl, osl=load.osl, concurrency=load.concurrency)
        return {name: float(x) for name, x in values(figures.REQUEST, bindings).items()}

    def link(self, setup: Mapping[str, Any], run: LocalRun) -> str:
        model = self.model.id if self.model.is_bundled else None
        return page_link(
            "infer/local", model=model, hw=run.hw, quant=run.quant, **self.options(setup)
        )

    def best_placement(self, setup: Mapping[str, Any]) -> dict[str, Any]:
        """The changes to it, if there is one that fits."""
        best = self.run({**setup, **dict.fromkeys(_PLACEMENT)})
        found = {"gpu_layers": best.gpu_layers, "cpu_moe_layers": best.cpu_moe_layers or None}
        if (
            best.where in ("gpu", "experts_in_ram")
            and (setup.get("gpu_layers") or 0) >= best.gpu_layers
        ):
            del found["gpu_layers"]
        return {n: x for n, x in found.items() if x != setup.get(n)} if best.fits else {}


def _starts(case: Case, server: _Server, run: LocalRun) -> bool:
    """The margin that `--fit` keeps is not needed to start."""
    if case.log.get("started") or values({"": figures.STARTS}, run._bindings)[""]:
        return True
    setup = case.setup
    shorter: tuple[dict[str, Any], ...] = ({}, {"context": FITTED_CONTEXT * run.batch})
    tried = (cut | placed for cut in shorter if (placed := server.best_placement(setup | cut)))
    changes: dict[str, Any] = next(tried, {})
    full = run.memory if run.memory.used_bytes > run.memory.capacity_bytes else run.host_memory
    side = say(f"local.side.{'gpu' if full is run.memory else 'ram'}")
    sizes = {name: f"{getattr(full, f'{name}_bytes') / 2**30:.1f}" for name in ("used", "capacity")}
    evidence = [say("diagnosis.evidence.does_not_fit", side=side, **sizes)]
    evidence.append(say(f"diagnosis.evidence.{'fits_then' if changes else 'smaller_file'}"))
    case.find("does_not_fit", evidence, server.link(setup | changes, run), changes=changes)
    return False


def diagnose_llama_cpp(
    case: Case, model: Entry[Any], device: Device, load: Workload
) -> dict[str, float] | None:
    """Gives the estimate, or None if the server does not start. Each change builds on the last."""
    server, setup = _Server(case, model, device, load), case.setup
    run = server.run(setup)
    case.note("understood.local", model=model.name, quant=run.quant, device=device.name)
    if not setup.get("context"):
        case.note("assumed.fitted_context", context=f"{FITTED_CONTEXT:,}")
    if "ram" not in case.given and not device.unified:
        case.note("assumed.ram")
    if not _starts(case, server, run):
        return None
    expected = before = server.request(run)
    made: dict[str, Any] = {}
    trials, slots = dict(_TRIED), min(load.concurrency, int(LOCAL["batch"].high))
    if 0 < (setup.get("batch") or 0) < slots:
        context = max(setup.get("context") or 0, slots * (load.isl + load.osl))
        trials["slots"] = {"batch": slots, "context": context}
    for code, change in trials.items():
        now = setup | made
        changes: dict[str, Any] = change | server.best_placement(now | change)
        if code != "placement" and server.run(now | change).fits:
            changes = dict(change)
        tried = server.run(now | changes)
        after = server.request(tried)
        gain = after["tokens_per_s"] / before["tokens_per_s"] - 1
        if tried.fits and gain > after["clear_gain"]:
            figures_of = {
                f"{side}_{name}": quantity(found[name], "s" * (name != "tokens_per_s"))
                for side, found in (("old", before), ("new", after))
                for name in ("tokens_per_s", "tpot_s", "ttft_s")
            }
            made |= changes
            evidence = [
                say(f"diagnosis.evidence.{code}"),
                say("diagnosis.evidence.effect", **figures_of, **load.worded()),
            ]
            link = server.link(setup | made, tried)
            case.find(code, evidence, link, gain=gain, figure="tokens_per_s", changes=made)
            before = after
    return {name: value for name, value in expected.items() if name != "clear_gain"}
