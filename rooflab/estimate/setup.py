"""A model on some GPUs under an engine, bound to the physics' variables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rooflab.catalog import Catalog, EngineSpec, GpuSpec, ModelSpec, TopologySpec
from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.estimate.auto_layout import auto_layout
from rooflab.estimate.layouts import PRESETS, WIDE_PRESETS, layout_name, parse_layout
from rooflab.estimate.options import encode_all
from rooflab.formula import Array, Bindings, Evaluator, Sym, evaluate
from rooflab.formula.evaluate import NO_ITEM
from rooflab.physics.inference import memory, phases
from rooflab.physics.inference.auto_layout import STEP, Goal
from rooflab.physics.system.inputs import LAYOUT, QUESTION, SERVING
from rooflab.physics.system.layout import GPUS
from rooflab.physics.system.rules import Finding
from rooflab.text import say

# Links leave defaults out, so these are part of the link format.
DEFAULT_MODEL = "qwen35"
DEFAULT_GPU = "H200"
DEFAULT_ENGINE = "sglang"

_BLOCK_FINDINGS = [(kind, finding) for kind, finding in phases.FINDINGS if kind]


@dataclass(frozen=True)
class Preset:
    layout: str
    gpus: int
    fits: bool
    """With the default engine, batch, context and precision."""


@dataclass(frozen=True)
class Setup:
    catalog: Catalog
    model: ModelSpec
    gpu: GpuSpec
    topology: TopologySpec
    engine: EngineSpec
    layout: str = "tp1"
    automatic: bool = False
    """Whether the layout was left to Auto."""

    @staticmethod
    def of(
        catalog: Catalog,
        model: Name | ModelSpec,
        hw: Name,
        topology: Name | None = None,
        engine: str = DEFAULT_ENGINE,
        layout: str | None = None,
        *,
        asked: Mapping[str, ArrayLike] | None = None,
        goal: Goal = STEP,
    ) -> Setup:
        """Look the names up, choose what is left open, and refuse what cannot run.

        An automatic layout meets `goal` under the encoded options `asked`.
        """
        gpu = catalog.gpu(hw)
        spec = model if isinstance(model, ModelSpec) else catalog.model(model)
        placed = catalog.topology(gpu.topology if topology is None else topology)
        setup = Setup(catalog, spec, gpu, placed, catalog.engine(engine))
        # What is refused on a single GPU is a fault of the spec, not of a layout.
        for reason in findings(setup.bind(), refusals=True, among=_BLOCK_FINDINGS):
            origin = catalog.paths.get(
                id(spec), model if isinstance(model, str | PathLike) else spec.id
            )
            raise RooflabError(f"{origin}: blocks: {reason}")
        if layout is None or str(layout).lower() == "auto":
            bindings = setup.bind({**encode_all(SERVING, {}), **(asked or {})})
            return replace(setup, layout=auto_layout(goal, bindings), automatic=True)
        return replace(setup, layout=layout_name(parse_layout(layout)))

    def bind(self, options: Mapping[str, ArrayLike] | None = None) -> Bindings:
        """With options already encoded. Those left out take their defaults."""
        variables: dict[str, ArrayLike] = {
            **phases.FIXED,
            **self.model.variables(),
            **self.gpu.variables(),
            **self.topology.variables(),
            **self.catalog.engine_variables(self.engine),
            **parse_layout(self.layout),
            **encode_all(QUESTION, {}),
            **(options or {}),
        }
        return Bindings(variables, self.model.items, self.catalog.tables)

    def checked(self, options: Mapping[str, ArrayLike] | None = None) -> Bindings:
        bindings = self.bind(options)
        for message in findings(bindings, refusals=True):
            raise RooflabError(
                say("error.refused", model=self.model.id, layout=self.layout, reason=message)
            )
        return bindings

    def presets(self) -> list[Preset]:
        """The preset layouts that can run here, with the wide ones if no other fits."""
        names = (*PRESETS, *WIDE_PRESETS)
        sizes = {axis: [parse_layout(name)[axis] for name in names] for axis in LAYOUT}
        bindings = replace(self, engine=self.catalog.engine(DEFAULT_ENGINE)).bind(sizes)
        found = evaluate({"gpus": GPUS, "fits": memory.FITS, "refused": phases.REFUSED}, bindings)
        valid = [
            Preset(name, int(found["gpus"][i]), bool(found["fits"][i]))
            for i, name in enumerate(names)
            if not found["refused"][i]
        ]
        usual = [preset for preset in valid if preset.layout in PRESETS]
        return usual if any(preset.fits for preset in usual) else valid


def _amount(value: Array, holds: Array) -> str:
    """The value at the first point where a finding holds."""
    value, holds = np.broadcast_arrays(value, holds)
    return f"{float(value[holds != 0][0]):,.10g}"


def findings(
    bindings: Bindings, *, refusals: bool, among: Sequence[tuple[str, Finding]] = phases.FINDINGS
) -> list[str]:
    """The reasons to refuse a configuration, or else the remarks on it, in English."""
    value = Evaluator(bindings)

    def messages() -> Iterator[str]:
        for kind, finding in among:
            for item in value.of_kind.get(kind, ()) if kind else (NO_ITEM,):
                if finding.refuses == refusals and (holds := value(finding.when, item)).any():
                    numbers = {
                        name: _amount(value(x, item), holds) for name, x in finding.values.items()
                    }
                    yield say(f"finding.{finding.code}", **numbers)

    return list(dict.fromkeys(messages()))


def largest_where(holds: Sym, name: str, bindings: Bindings, high: float) -> Array:
    """The largest whole value of a variable, up to `high`, at which a condition holds; or 0.

    The condition must hold for all smaller values. Each round tries several values at once.
    """
    others: dict[str, Any] = {
        key: np.asarray(value)[..., None]
        for key, value in bindings.variables.items()
        if np.ndim(value) and key != name
    }
    shape = np.broadcast_shapes(*(np.shape(value) for value in bindings.variables.values()))
    ways = 4 if shape else 256
    best, spacing = np.zeros(shape), float(high)
    while spacing > 1:
        spacing = np.ceil(spacing / ways)
        tried = np.minimum(best[..., None] + spacing * np.arange(1, ways + 1), high)
        held = evaluate({name: holds}, bindings.but(**others, **{name: tried}))[name]
        best = np.maximum(best, (tried * held).max(axis=-1))
    return best
