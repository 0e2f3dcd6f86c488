"""What every answer about a model on some GPUs has, whichever question was asked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from rooflab.errors import RooflabError, suggestion
from rooflab.estimate.formulas import formula_tree
from rooflab.estimate.outputs import AnswerOutputs, outputs
from rooflab.estimate.result import Figure, is_array, jsonable, labelled, plain
from rooflab.estimate.setup import Setup, findings
from rooflab.formula import Bindings, Sym, Value, as_value, values
from rooflab.physics.system.formats import CACHE_FORMATS, WEIGHT_FORMATS
from rooflab.physics.system.inputs import Input
from rooflab.text import say

A = TypeVar("A", bound="Answer")


@dataclass(frozen=True)
class Answer:
    """Its properties are worked out when first read."""

    model: str
    hw: str
    topology: str
    engine: str
    layout: str
    basis: str
    gpus: Figure
    fits: Figure
    _setup: Setup = field(repr=False)
    _bindings: Bindings = field(repr=False)

    _LAZY: ClassVar[tuple[str, ...]] = ()
    """The properties that the JSON has besides those here."""

    def _outputs(self) -> AnswerOutputs:
        """Gives the traced values of this kind of question."""
        raise NotImplementedError

    @classmethod
    def _of(
        cls: type[A], setup: Setup, bindings: Bindings, echoed: Iterable[Input], **figures: Any
    ) -> A:
        """`echoed` are the options that the answer repeats."""

        def decoded(entry: Input) -> Figure:
            value = as_value(bindings.variables[entry.name])
            if entry.choices:
                return labelled(value, entry.choices)
            return plain(value, int if entry.whole else float)

        return cls(
            model=setup.model.id,
            hw=setup.gpu.id,
            topology=setup.topology.id,
            engine=setup.engine.id,
            layout=setup.layout,
            _setup=setup,
            _bindings=bindings,
            **{entry.name: decoded(entry) for entry in echoed},
            **figures,
        )

    def _figures(self, traced: Mapping[str, Sym]) -> dict[str, Figure]:
        return {name: plain(value) for name, value in values(traced, self._bindings).items()}

    @cached_property
    def _trust(self) -> Mapping[Any, Value]:
        """Ranges and the extrapolated mark share most of their terms."""
        ends = {
            (name, end): value
            for name, pair in self._outputs()["ranges"].items()
            for end, value in pair.items()
        }
        traced: dict[Any, Sym] = {**ends, "extrapolated": self._outputs()["extrapolated"]}
        return values(traced, self._bindings)

    @cached_property
    def ranges(self) -> dict[str, dict[str, Figure]]:
        """The 80% range of each modeled figure, whichever basis is chosen."""
        return {
            name: {end: plain(self._trust[name, end]) for end in ("low", "high")}
            for name in self._outputs()["ranges"]
        }

    @cached_property
    def extrapolated(self) -> Figure:
        """The modeled figures rest on measurements of another GPU, engine or precision."""
        return plain(self._trust["extrapolated"], bool)

    @property
    def uncalibrated(self) -> bool:
        """The GPU is from a user's spec."""
        return self._setup.gpu.uncalibrated

    def _traced_settings(self) -> Mapping[str, Sym]:
        return outputs()["settings"]

    @cached_property
    def settings(self) -> dict[str, Figure]:
        """What the automatic choices came to."""
        found = values(self._traced_settings(), self._bindings)
        return {
            "chunk": plain(found["chunk"], int),
            "memory_fraction": plain(found["memory_fraction"]),
            "weights": labelled(found["weights"], list(WEIGHT_FORMATS)),
            "expert_weights": labelled(found["expert_weights"], list(WEIGHT_FORMATS)),
            "kv": labelled(found["kv"], list(CACHE_FORMATS)),
            "all_to_all": plain(found["all_to_all"], bool),
        }

    @cached_property
    def notes(self) -> list[str]:
        """Remarks on the configuration, in English."""
        return findings(self._bindings, refusals=False, among=self._outputs()["findings"])

    def _formulas(self, name: str, depth: int) -> list[str]:
        figure = self._outputs()["headline"].get(name)
        return [] if figure is None else [formula_tree(name, figure, self._bindings, depth)]

    def _explained(self) -> Iterable[str]:
        """The names that `_formulas` knows."""
        return list(self._outputs()["headline"])

    def explain(self, figure: str = "", depth: int = 4) -> str:
        """The formula of a figure, by default the first, with its numbers."""
        if is_array(self.fits):
            raise RooflabError(say("error.explain_array"))
        name = figure.removeprefix("memory.") or next(iter(self._outputs()["headline"]))
        trees = self._formulas(name, depth)
        if not trees:
            fix = suggestion(name[:80], dict.fromkeys(self._explained()))
            raise RooflabError(say("error.explain", name=figure[:80], fix=fix))
        return "\n".join(trees)

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        lazy = ("ranges", "extrapolated", "uncalibrated", "settings", *self._LAZY, "notes")
        return {
            **jsonable(self),
            "evidence": "estimated",
            **{name: jsonable(getattr(self, name)) for name in lazy},
        }
