"""Price a training step, or search for its best layout."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.layers import format_layers
from rooflab.errors import RooflabError
from rooflab.estimate.answer import Answer
from rooflab.estimate.formulas import formula_tree
from rooflab.estimate.inference import Effect
from rooflab.estimate.launch_rules import LaunchCommand
from rooflab.estimate.options import encode_all
from rooflab.estimate.outputs import AnswerOutputs, answer_outputs
from rooflab.estimate.result import Figure, jsonable, labelled, plain
from rooflab.estimate.setup import DEFAULT_GPU, DEFAULT_MODEL, findings
from rooflab.estimate.training.auto_layout import best_fit, preferred_meshes, training_gpus
from rooflab.estimate.training.launch import training_launch
from rooflab.estimate.training.search import SEARCHED, Candidate, Found, Unfit, search_layouts
from rooflab.estimate.training.setup import OPTIONS, TrainingSetup, is_automatic, layout_label
from rooflab.estimate.training.space import SPACE
from rooflab.formula import Bindings, Evaluator, Sym, evaluate
from rooflab.formula.evaluate import NO_ITEM
from rooflab.physics.kernels.work import RESOURCES
from rooflab.physics.training import figures, layout_choice
from rooflab.physics.training.inputs import CP_MODES, RECOMPUTE, USUAL_GPUS
from rooflab.physics.training.layout import TP_SPLITS_EXPERTS
from rooflab.physics.training.passes import Pass
from rooflab.text import say

_WAITS = {name: seconds for name, (_, seconds) in figures.WAITS.items()}
_FIGURES = {
    **figures.HEADLINE,
    **figures.MEMORY,
    **_WAITS,
    **{f"phases.{name}": seconds for name, seconds in figures.PHASE_S.items()},
    **{f"traffic.{axis}.{k}": x for axis, each in figures.TRAFFIC.items() for k, x in each.items()},
}
_AMOUNTS = ("calls", "seconds", "busy_s", "flops", "hbm_bytes", "link_bytes")
_ECHOED = ("basis", "gpus", "framework", "seq", "micro_batch", "precision", "tuning")


@dataclass(frozen=True)
class TrainingMemory:
    """The fullest GPU's. The first six add up to `used_bytes`."""

    weights_bytes: Figure
    gradient_bytes: Figure
    optimizer_bytes: Figure
    activation_bytes: Figure
    logits_bytes: Figure
    buffer_bytes: Figure
    used_bytes: Figure
    capacity_bytes: Figure


@dataclass(frozen=True)
class TrainingKernel:
    """One kernel of one block in one phase, over a step, on a GPU of the mean stage."""

    name: str
    block: str
    layers: str
    kernel_class: str
    phase: str
    calls: Figure
    seconds: Figure
    """What it adds to the step. Over all kernels these sum to `step_s`."""
    busy_s: Figure
    """How long it runs, hidden or not."""
    flops: Figure
    hbm_bytes: Figure
    link_bytes: Figure
    bound: Figure


@dataclass(frozen=True)
class Training(Answer):
    """The answer of `train`. After a search it is the best layout's, or the nearest to fitting."""

    framework: str
    seq: Figure
    micro_batch: Figure
    precision: str
    tuning: str
    global_batch: Figure
    step_s: Figure
    ideal_s: Figure
    operator_s: Figure
    modeled_s: Figure
    tokens_per_s_per_gpu: Figure
    mfu: Figure
    mfu_bf16: Figure
    model_flops_per_s: Figure
    flops_per_token: Figure
    trained_params: Figure
    exposed_comm_s: Figure
    hidden_comm_s: Figure
    memory: TrainingMemory
    automatic: list[str]
    """Which of `gpus` and `layout` were left open, and so were chosen."""
    _found: Found | None = field(repr=False)

    _LAZY: ClassVar[tuple[str, ...]] = (
        "mfu_convention",
        "phases",
        "traffic",
        "classes",
        "waterfall",
        "kernels",
        "launch",
    )
    _LAZY += ("remedies",)

    def _outputs(self) -> AnswerOutputs:
        return answer_outputs(
            figures.HEADLINE, figures.RANGES, figures.EXTRAPOLATED, figures.FINDINGS
        )

    @property
    def mfu_convention(self) -> str:
        return say("train.mfu_convention")

    @property
    def candidates(self) -> list[Candidate] | None:
        """The layouts that fit with room to spare, best first; None without a search."""
        return self._found.candidates if self._found else None

    @property
    def rejected(self) -> list[Unfit] | None:
        """The layouts that do not fit, nearest first; None without a search."""
        return self._found.rejected if self._found else None

    @property
    def tight(self) -> list[Unfit] | None:
        """The layouts that were passed over for leaving too little free; None without a search."""
        return self._found.tight if self._found else None

    @cached_property
    def notes(self) -> list[str]:
        """Remarks on the configuration, in English."""
        only_tight = "layout" in self.automatic and self._holds(
            figures.FITS & ~figures.HAS_HEADROOM
        )
        return [
            *findings(self._bindings, refusals=False, among=figures.FINDINGS),
            *([say("train.only_tight")] if only_tight else []),
        ]

    def _holds(self, test: Sym) -> bool:
        return bool(Evaluator(self._bindings)(test).any())

    @cached_property
    def remedies(self) -> list[str]:
        """The settings whose change would free memory, where too little is free."""
        given = []
        if (
            "layout" not in self.automatic
            and not np.ndim(self.fits)
            and self._holds(~figures.HAS_HEADROOM)
        ):
            room = best_fit(preferred_meshes(layout_choice.CRITERIA, self._bindings, [{"case": 0}]))
            given = ["layout"] if room == layout_choice.HAS_HEADROOM else []
        return given + [name for name, test in figures.REMEDIES.items() if self._holds(test)]

    @cached_property
    def unmeasured(self) -> str | None:
        """What no published run has, if the figures are extrapolated."""
        return next((name for name, test in figures.UNMEASURED.items() if self._holds(test)), None)

    @cached_property
    def settings(self) -> dict[str, Figure]:
        """What the layout and the automatic choices came to."""
        found = evaluate(figures.SETTINGS, self._bindings)
        return {
            **{name: plain(value, int) for name, value in found.items()},
            "recompute": labelled(found["recompute"], RECOMPUTE),
            "cp_mode": labelled(found["cp_mode"], CP_MODES),
            "tp_overlap": plain(found["tp_overlap"], bool),
        }

    @cached_property
    def phases(self) -> dict[str, Figure]:
        """Seconds by phase. They sum to `step_s`."""
        return self._figures(figures.PHASE_S)

    @cached_property
    def traffic(self) -> dict[str, dict[str, Figure]]:
        """For each axis, how long its collectives run, and how much of that nothing hides."""
        return {axis: self._figures(each) for axis, each in figures.TRAFFIC.items()}

    @cached_property
    def classes(self) -> dict[str, Figure]:
        """Seconds by kernel class."""
        return self._figures(figures.CLASS_S)

    @cached_property
    def waterfall(self) -> list[Effect]:
        """The ideal time, then what each effect adds. They sum to `modeled_s`."""
        return [Effect(*pair) for pair in self._figures(figures.WATERFALL).items()]

    @cached_property
    def launch(self) -> LaunchCommand | None:
        """The framework's flags; None for arrays."""
        return None if np.ndim(self.fits) else training_launch(self._bindings)

    @cached_property
    def _rows(self) -> list[tuple[int, Pass, dict[str, Sym]]]:
        value = Evaluator(self._bindings)
        visited = [*enumerate(item.kind for item in self._setup.model.items), (NO_ITEM, "")]
        return [
            (item, each, row)
            for item, kind in visited
            for each, row in figures.KERNELS
            if each.kind == kind and value(row["calls"], item).any()
        ]

    @cached_property
    def kernels(self) -> list[TrainingKernel]:
        model = self._setup.model
        outputs = {
            (n, name): (row[name], item)
            for n, (item, _, row) in enumerate(self._rows)
            for name in (*_AMOUNTS, "bound")
        }
        found = evaluate(outputs, self._bindings)
        kernels = [
            TrainingKernel(
                each.name,
                each.kind,
                format_layers(model.items[item].indices, int(model.variables["depth"]))
                if each.kind
                else "",
                each.kernel_class,
                each.phase,
                bound=labelled(found[n, "bound"], RESOURCES),
                **{name: plain(found[n, name]) for name in _AMOUNTS},
            )
            for n, (item, each, _) in enumerate(self._rows)
        ]
        for name, wait in evaluate(_WAITS, self._bindings).items():
            if wait.any():
                amounts = dict.fromkeys(_AMOUNTS, plain(0 * wait))
                amounts |= dict.fromkeys(("seconds", "busy_s"), plain(wait))
                bound, phase = labelled(0 * wait, ["latency"]), figures.WAITS[name][0]
                kernels.append(
                    TrainingKernel(name, "", "", "overhead", phase, bound=bound, **amounts)
                )
        return kernels

    def _formulas(self, name: str, depth: int) -> list[str]:
        if name in _FIGURES:
            return [formula_tree(name, _FIGURES[name], self._bindings, depth)]
        return [
            formula_tree(f"{name} ({each.phase})", row["seconds"], self._bindings, depth, item)
            for item, each, row in self._rows
            if each.name == name
        ]

    def _explained(self) -> list[str]:
        return [*_FIGURES, *(each.name for _, each, _ in self._rows)]

    def to_dict(self) -> dict[str, Any]:
        fields = super().to_dict()
        del fields["engine"]  # it is `framework`
        searched = ("candidates", "rejected", "tight") if self._found else ()
        return {**fields, **{name: jsonable(getattr(self, name)) for name in searched}}


def _searched(setup: TrainingSetup, options: Mapping[str, Any]) -> Found:
    encoded = encode_all(OPTIONS, options)
    for name, value in encoded.items():
        if np.ndim(value):
            raise RooflabError(say("error.search_array", name=name))
    if options.get("gpus") is None and is_automatic(encoded):
        encoded["gpus"] = np.asarray(training_gpus(setup.bind(encoded), {"case": 0}, USUAL_GPUS))
    given = (name for name in SEARCHED if options.get(name) is not None and encoded[name])
    return search_layouts(setup.bind(encoded), {name: int(encoded[name]) for name in given})


def _echo(name: str, bindings: Bindings) -> Figure:
    entry = OPTIONS[name]
    value = np.asarray(bindings.variables[entry.value.data])
    return labelled(value, entry.choices) if entry.choices else plain(value, int)


def train(
    model: Name = DEFAULT_MODEL,
    hw: Name = DEFAULT_GPU,
    *,
    topology: Name | None = None,
    search: bool = False,
    specs: Name | Sequence[Name] = (),
    **options: ArrayLike | None,
) -> Training:
    """Price one optimizer step. `options` are the other flags of `rooflab train`, with underscores.

    Numeric options may be arrays, which broadcast together. With no axis given, each point gets
    its fastest layout. `search` tries the axes and the micro-batch that are not given.
    Bad input raises `RooflabError`; not fitting is an answer.
    """
    setup = TrainingSetup.of(load_catalog(specs), model, hw, topology)
    asked = encode_all(OPTIONS, options)
    is_open = {
        "gpus": is_automatic(asked) and not search and options.get("gpus") is None,
        "layout": is_automatic(asked),
    }
    found = _searched(setup, options) if search else None
    bindings = setup.checked({**options, **(found.chosen if found else {})})
    batch = figures.SETTINGS["global_batch"]
    values = evaluate(
        {**figures.HEADLINE, **figures.MEMORY, "fits": figures.FITS, "batch": batch}, bindings
    )
    label = np.vectorize(
        lambda splits, *n: layout_label(dict(zip(SPACE.axes, n, strict=True)), splits), [object]
    )
    splits = Evaluator(bindings)(TP_SPLITS_EXPERTS)
    return Training(
        model=setup.setup.model.id,
        hw=setup.setup.gpu.id,
        topology=setup.setup.topology.id,
        engine=_echo("framework", bindings),
        layout=label(splits, *(_echo(axis, bindings) for axis in SPACE.axes))[()],
        fits=plain(values["fits"], bool),
        global_batch=plain(values["batch"], int),
        memory=TrainingMemory(**{name: plain(values[name]) for name in figures.MEMORY}),
        _setup=setup.setup,
        _bindings=bindings,
        automatic=[name for name, left in is_open.items() if left],
        _found=found,
        **{name: _echo(name, bindings) for name in _ECHOED},
        **{name: plain(values[name]) for name in figures.HEADLINE},
    )
