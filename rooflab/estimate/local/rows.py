"""Lists of runs: each model in its best quantisation, or each machine that is fast enough.

All the candidates of a list are evaluated at once.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from rooflab.catalog import Catalog, Entry
from rooflab.catalog.devices import ANY_CPU, backends_of, machines
from rooflab.estimate.fields import Count, Flag, Label, Number, record
from rooflab.estimate.local.outputs import search_outputs
from rooflab.estimate.local.setup import Machine, in_quant, is_for_mlx, quants_of
from rooflab.formula import Bindings, Sym, Value

if TYPE_CHECKING:
    from rooflab.catalog.model import ModelSpec

Where: TypeAlias = Annotated[Label, tuple(search_outputs()["where_names"])]
"""Whether all the weights are on the GPU, or which of them are in RAM."""
CARD_COUNTS = (1, 2, 4, 8)


@dataclass(frozen=True)
class Row:
    """One model, in one quantisation, on one machine. Its speeds are those of `LocalRun`."""

    model: str
    name: str
    quant: str
    hw: str
    gpus: int
    backend: str
    context: int
    fits: Flag
    fast_enough: Flag
    where: Where
    total_params: Count
    active_params: Count
    file_bytes: Count
    bits_per_weight: Number
    gpu_layers: Count
    cpu_moe_layers: Count
    ubatch: Count
    max_context: Count
    decode_tokens_per_s: Number
    full_decode_tokens_per_s: Number
    prefill_tokens_per_s: Number
    full_prompt_s: Number


@dataclass(frozen=True)
class MachineRow(Row):
    device: str
    memory_gib: Number
    """Of each card. For unified memory, the least that holds this run."""


@dataclass(frozen=True)
class _Candidate:
    model: Entry[ModelSpec]
    machine: Machine
    options: Mapping[str, Value]

    def labels(self) -> dict[str, Any]:
        return {
            "model": self.model.id,
            "name": self.model.name,
            "quant": self.model.fields["quant"],
            "hw": self.machine.device.id,
            "gpus": self.options["gpus"],
            "backend": self.machine.backend,
        }


def _evaluated(candidates: Sequence[_Candidate], more: Mapping[str, Sym]) -> list[dict[str, Any]]:
    from rooflab.formula.stack import evaluate_stacked, stack

    traced = search_outputs()
    given: Bindings = stack([each.machine.bind(each.model, each.options) for each in candidates])
    placement = evaluate_stacked(traced["placement"], given)
    found = placement | evaluate_stacked({**traced["row"], **more}, given.but(**placement))
    columns = zip(*(column.tolist() for column in found.values()), strict=True)
    return [
        each.labels() | dict(zip(found, figures, strict=True))
        for each, figures in zip(candidates, columns, strict=True)
    ]


def _in_each_quant(
    models: Iterable[Entry[ModelSpec]],
    machine: Machine,
    options: Mapping[str, Value],
    quant: str | None = None,
) -> list[dict[str, Any]]:
    candidates = [
        _Candidate(
            in_quant(model, name, machine.engine),
            machine,
            {**options, "steps_wider": wider},
        )
        for model in models
        for name, wider in ({quant: 0} if quant else quants_of(model, machine.engine)).items()
    ]
    return _evaluated(candidates, {"preference": search_outputs()["preference"]})


def quant_rows(
    model: Entry[ModelSpec], machine: Machine, options: Mapping[str, Value]
) -> list[Row]:
    """One model in each of the usual quantisations, widest first."""
    return [record(Row, each) for each in _in_each_quant([model], machine, options)]


def distinct_models(catalog: Catalog) -> list[Entry[ModelSpec]]:
    """Every model, except a checkpoint that is only another's in a narrower format."""
    every = [*catalog.model_entries, *catalog.more_model_entries]
    names = [each.name.lower() for each in every]

    def is_a_copy(model: Entry[ModelSpec]) -> bool:
        stem, _, suffix = model.name.lower().rpartition(" ")
        formats = (model.fields.get(name, "") for name in ("weights", "expert_weights"))
        return stem in names and any(each.startswith(suffix) for each in formats)

    return list({each.id: each for each in reversed(every) if not is_a_copy(each)}.values())[::-1]


def listed_models(catalog: Catalog, engine: str) -> list[Entry[ModelSpec]]:
    """Without those that come in one of the other engine's quantisations."""
    return [
        each
        for each in distinct_models(catalog)
        if is_for_mlx(each.fields.get("quant", engine)) == is_for_mlx(engine)
    ]


def model_rows(
    catalog: Catalog, machine: Machine, options: Mapping[str, Value], quant: str | None
) -> list[Row]:
    """Every model in its preferred quantisation: those that run first, and the largest first."""
    models = listed_models(catalog, machine.engine)
    best: dict[str, dict[str, Any]] = {}
    for found in _in_each_quant(models, machine, options, quant):
        # Of those that do not fit, the last is kept, which is the narrowest.
        if found["preference"] >= best.setdefault(found["model"], found)["preference"]:
            best[found["model"]] = found
    rows = [record(Row, each) for each in best.values()]
    return sorted(
        rows,
        key=lambda r: (
            not r.fast_enough,
            not r.fits,
            r.fits and r.where not in ("gpu", "cpu"),
            -r.total_params,
        ),
    )


def machine_rows(
    model: Entry[ModelSpec],
    engine: str,
    options: Mapping[str, Value],
    card_counts: Sequence[int] = CARD_COUNTS,
) -> list[MachineRow]:
    """Each listed device with the fewest cards that are fast enough, or else at its fastest.

    Those that are fast enough come first: fewer cards before more, and then the least bandwidth.
    """
    known = machines()
    candidates = [
        _Candidate(model, Machine(device, backend), {**options, "gpus": count})
        for device in known.devices.values()
        for backend in [b for b in backends_of(device) if known.backends[b].engine == engine][:1]
        for count in (card_counts if device.pcie_gb_s else (1,))
        if device.id != ANY_CPU
    ]
    tried: dict[str, list[MachineRow]] = {}
    needed = {"needed": search_outputs()["memory_needed_gib"]}
    for each, found in zip(candidates, _evaluated(candidates, needed), strict=True):
        device = each.machine.device
        size = options["memory"] or device.memory_gib or options["ram"]
        found |= {"device": device.name, "memory_gib": found["needed"] if device.unified else size}
        tried.setdefault(device.id, []).append(record(MachineRow, found))

    def speed(row: MachineRow) -> float:
        return float(row.fits and row.full_decode_tokens_per_s)

    def order(row: MachineRow) -> tuple[float, ...]:
        bandwidth = known.devices[row.hw].memory_gb_s
        return (0, row.gpus, bandwidth, row.memory_gib) if row.fast_enough else (1, -speed(row))

    chosen = (next((r for r in of if r.fast_enough), max(of, key=speed)) for of in tried.values())
    return sorted(chosen, key=order)
