"""Price a decode step or a prefill."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.catalog.layers import format_layers
from rooflab.estimate.answer import Answer
from rooflab.estimate.formulas import formula_tree
from rooflab.estimate.options import encode_all
from rooflab.estimate.outputs import KernelOutputs, Outputs, outputs
from rooflab.estimate.result import Figure, anywhere, labelled, plain
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL, Setup, largest_where
from rooflab.formula import Sym, Value, values
from rooflab.formula.evaluate import NO_ITEM
from rooflab.physics.system.inputs import QUESTION

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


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

    _LAZY = (
        *("bound", "max_batch", "max_context", "model_max_context"),
        *("classes", "resources", "waterfall", "kernels"),
    )

    def _outputs(self) -> Outputs:
        return outputs()

    @cached_property
    def bound(self) -> Figure:
        """The resource that most of the time is spent waiting for."""
        code = self._figures({"bound": outputs()["bound"]})["bound"]
        return labelled(code, outputs()["resource_names"])

    def _largest_that_fits(self, name: str) -> Figure:
        found = largest_where(outputs()["fits"], name, self._bindings, QUESTION[name].high)
        return plain(found, int)

    @cached_property
    def max_batch(self) -> Figure:
        """The largest batch that fits at this context; 0 if none does."""
        return self._largest_that_fits("batch")

    @cached_property
    def max_context(self) -> Figure:
        """The longest context that fits at this batch; 0 if none does."""
        return self._largest_that_fits("context")

    @property
    def model_max_context(self) -> int:
        """The longest context that the model was made for, whatever memory allows."""
        return int(self._setup.model.variables["max_context"])

    @cached_property
    def waterfall(self) -> list[Effect]:
        """The ideal time, then what each effect adds. They sum to `modeled_s`."""
        return [Effect(*pair) for pair in self._figures(outputs()["waterfall"]).items()]

    @cached_property
    def classes(self) -> dict[str, Figure]:
        """Seconds by kernel class."""
        return self._figures(outputs()["classes"])

    @cached_property
    def resources(self) -> dict[str, Figure]:
        """Seconds by what they are spent waiting for."""
        return self._figures(outputs()["resources"])

    @property
    def _rows(self) -> list[tuple[int, KernelOutputs]]:
        """The kernels that run, each with the index of its block."""
        blocks = [*enumerate(item.kind for item in self._setup.model.items), (NO_ITEM, "")]
        rows = [
            (i, row) for i, kind in blocks for row in outputs()["kernels"] if row["kind"] == kind
        ]
        calls = {n: (row["figures"]["calls"], item) for n, (item, row) in enumerate(rows)}
        return [rows[n] for n, count in values(calls, self._bindings).items() if anywhere(count)]

    @cached_property
    def kernels(self) -> list[Kernel]:
        rows = self._rows
        traced = {
            (n, name): (figure, item)
            for n, (item, row) in enumerate(rows)
            for name, figure in row["figures"].items()
        }
        found = values(traced, self._bindings)
        kernels = [
            self._kernel(item, row, {name: found[n, name] for name in row["figures"]})
            for n, (item, row) in enumerate(rows)
        ]
        waits = self._figures(outputs()["waits"])
        return kernels + [_wait(name, time) for name, time in waits.items() if anywhere(time)]

    def _kernel(self, item: int, row: KernelOutputs, figures: dict[str, Value]) -> Kernel:
        model = self._setup.model
        depth = int(model.variables["depth"])
        return Kernel(
            name=row["name"],
            block=row["kind"],
            layers=format_layers(model.items[item].indices, depth) if row["kind"] else "",
            kernel_class=row["kernel_class"],
            bound=labelled(figures.pop("bound"), outputs()["resource_names"]),
            borrowed=plain(figures.pop("borrowed"), bool),
            **figures,
        )

    def _formulas(self, name: str, depth: int) -> list[str]:
        if name in _explainable():
            return [formula_tree(name, _explainable()[name], self._bindings, depth)]
        return [
            formula_tree(name, row["figures"]["seconds"], self._bindings, depth, item)
            for item, row in self._rows
            if row["name"] == name
        ]

    def _explained(self) -> list[str]:
        return [*_explainable(), *(row["name"] for _, row in self._rows)]


def _explainable() -> dict[str, Sym]:
    return {**outputs()["headline"], **outputs()["memory"], **outputs()["waits"]}


def _wait(name: str, seconds: Value) -> Kernel:
    none = 0 * seconds
    bound = labelled(none, ["latency"])
    return Kernel(name, "", "", "overhead", none, seconds, seconds, none, none, none, bound)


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
    traced = outputs()
    found = values({**traced["headline"], **traced["memory"], "fits": traced["fits"]}, bindings)
    return Inference._of(
        setup,
        bindings,
        (QUESTION[name] for name in ("basis", "phase", "batch", "context")),
        fits=plain(found["fits"], bool),
        memory=Memory(**{name: plain(found[name]) for name in traced["memory"]}),
        **{
            name: plain(found[name], int if name in ("gpus", "steps") else float)
            for name in traced["headline"]
        },
    )
