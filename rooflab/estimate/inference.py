"""Price a decode step or a prefill."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import ClassVar

from numpy.typing import ArrayLike

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.layers import format_layers
from rooflab.estimate.answer import Answer
from rooflab.estimate.formulas import formula_tree
from rooflab.estimate.options import encode_all
from rooflab.estimate.result import Figure, labelled, plain
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL, Setup, largest_where
from rooflab.formula import Evaluator, Sym, evaluate
from rooflab.formula.evaluate import NO_ITEM
from rooflab.physics.inference import memory, phases
from rooflab.physics.inference.step import Call
from rooflab.physics.kernels.work import RESOURCES
from rooflab.physics.system.inputs import QUESTION

_FIGURES = {**phases.HEADLINE, **memory.MEMORY, **phases.WAITS}


@dataclass(frozen=True)
class Memory:
    """The fullest GPU's. The first five add up to `used_bytes`."""

    weights_bytes: Figure
    kv_bytes: Figure
    state_bytes: Figure
    activation_bytes: Figure
    reserve_bytes: Figure
    used_bytes: Figure
    capacity_bytes: Figure


@dataclass(frozen=True)
class Kernel:
    """One kernel of one block, over all its calls, on one GPU. Waits are rows with no work."""

    name: str
    block: str
    layers: str
    kernel_class: str
    calls: Figure
    seconds: Figure
    """What it adds to the step. Over all kernels these sum to `step_s`."""
    busy_s: Figure
    """How long it runs, which on the ideal basis may be hidden beside other kernels."""
    flops: Figure
    hbm_bytes: Figure
    link_bytes: Figure
    bound: Figure
    borrowed: Figure = False
    """Its modeled efficiency comes from another GPU, engine or precision."""


@dataclass(frozen=True)
class Effect:
    name: str
    seconds: Figure


@dataclass(frozen=True)
class Inference(Answer):
    """The answer of `infer`. `explain` also knows its memory figures and its kernels."""

    phase: str
    batch: Figure
    context: Figure
    step_s: Figure
    ideal_s: Figure
    operator_s: Figure
    modeled_s: Figure
    tokens_per_s_per_user: Figure
    tokens_per_s_per_gpu: Figure
    steps: Figure
    flops: Figure
    hbm_bytes: Figure
    link_bytes: Figure
    memory: Memory

    _PHYSICS: ClassVar[ModuleType] = phases
    _REMARKS = phases.FINDINGS
    _LAZY = (
        *("bound", "max_batch", "max_context", "model_max_context"),
        *("classes", "resources", "waterfall", "kernels"),
    )

    @cached_property
    def bound(self) -> Figure:
        """The resource that most of the time is spent waiting for."""
        return labelled(evaluate({"bound": phases.BOUND}, self._bindings)["bound"], RESOURCES)

    @cached_property
    def max_batch(self) -> Figure:
        """The largest batch that fits at this context; 0 if none does."""
        return plain(
            largest_where(memory.FITS, "batch", self._bindings, QUESTION["batch"].high), int
        )

    @cached_property
    def max_context(self) -> Figure:
        """The longest context that fits at this batch; 0 if none does."""
        return plain(
            largest_where(memory.FITS, "context", self._bindings, QUESTION["context"].high), int
        )

    @property
    def model_max_context(self) -> int:
        """The longest context that the model was made for, whatever memory allows."""
        return self._setup.model.max_context

    @cached_property
    def waterfall(self) -> list[Effect]:
        """The ideal time, then what each effect adds. They sum to `modeled_s`."""
        return [Effect(*pair) for pair in self._figures(phases.WATERFALL).items()]

    @cached_property
    def classes(self) -> dict[str, Figure]:
        """Seconds by kernel class."""
        return self._figures(phases.CLASS_S)

    @cached_property
    def resources(self) -> dict[str, Figure]:
        """Seconds by what they are spent waiting for."""
        return self._figures(phases.RESOURCE_S)

    @property
    def _rows(self) -> list[tuple[int, Call, dict[str, Sym]]]:
        visited = [*enumerate(item.kind for item in self._setup.model.items), (NO_ITEM, "")]
        return [
            (i, call, row)
            for i, kind in visited
            for call, row in phases.KERNELS
            if call.kind == kind
        ]

    @cached_property
    def kernels(self) -> list[Kernel]:
        model, rows = self._setup.model, self._rows
        outputs = {
            (n, name): (x, i) for n, (i, _, row) in enumerate(rows) for name, x in row.items()
        }
        found = evaluate(outputs, self._bindings)
        kernels = [
            Kernel(
                name=call.kernel.name,
                block=call.kind,
                layers=format_layers(model.items[item].indices, model.depth) if call.kind else "",
                kernel_class=call.kernel.kernel_class,
                bound=labelled(found[n, "bound"], RESOURCES),
                borrowed=plain(found[n, "borrowed"], bool),
                **{
                    name: plain(found[n, name]) for name in row if name not in ("bound", "borrowed")
                },
            )
            for n, (item, call, row) in enumerate(rows)
            if found[n, "calls"].any()
        ]
        for name, wait in evaluate(phases.WAITS, self._bindings).items():
            if wait.any():
                seconds, none = plain(wait), plain(0 * wait)
                bound = labelled(0 * wait, ["latency"])
                kernels.append(
                    Kernel(
                        name, "", "", "overhead", none, seconds, seconds, none, none, none, bound
                    )
                )
        return kernels

    def _formulas(self, name: str, depth: int) -> list[str]:
        if name in _FIGURES:
            return [formula_tree(name, _FIGURES[name], self._bindings, depth)]
        return [
            formula_tree(name, row["seconds"], self._bindings, depth, item)
            for item, call, row in self._rows
            if call.kernel.name == name and Evaluator(self._bindings)(row["calls"], item)
        ]

    def _explained(self) -> list[str]:
        return [*_FIGURES, *(kernel.name for kernel in self.kernels if kernel.calls)]


def infer(
    model: Name = DEFAULT_MODEL,
    hw: Name = DEFAULT_GPU,
    *,
    topology: Name | None = None,
    engine: str = DEFAULT_ENGINE,
    layout: str | None = None,
    specs: Name | Sequence[Name] = (),
    **options: ArrayLike | None,
) -> Inference:
    """Price one step. `options` are the other flags of `rooflab infer`, with underscores.

    Numeric options may be arrays, which broadcast together. Bad input raises `RooflabError`;
    not fitting in memory is an answer.
    """
    encoded = encode_all(QUESTION, options)
    setup = Setup.of(load_catalog(specs), model, hw, topology, engine, layout, asked=encoded)
    bindings = setup.checked(encoded)
    outputs = {**phases.HEADLINE, **memory.MEMORY, "fits": memory.FITS}
    found = evaluate(outputs, bindings)
    return Inference._of(
        setup,
        bindings,
        (QUESTION[name] for name in ("basis", "phase", "batch", "context")),
        fits=plain(found["fits"], bool),
        memory=Memory(**{name: plain(found[name]) for name in memory.MEMORY}),
        **{
            name: plain(found[name], int if name in ("gpus", "steps") else float)
            for name in phases.HEADLINE
        },
    )
