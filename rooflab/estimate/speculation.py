"""Price a speculative decode step against a plain one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.estimate.answer import Answer
from rooflab.estimate.options import encode_all
from rooflab.estimate.outputs import InferenceOutputs, outputs
from rooflab.estimate.result import Figure, plain
from rooflab.estimate.serving import check_accept_length
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL, Setup
from rooflab.formula import values
from rooflab.physics.system.inputs import QUESTION, SPECULATION, choice

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

OPTIONS = {
    **{name: entry for name, entry in QUESTION.items() if name != "phase"},
    **SPECULATION,
    "drafter": choice("drafter", *SPECULATION["drafter"].choices, default="mtp"),
}
_ECHOED = ("basis", "batch", "context", "drafter", "spec_tokens")


@dataclass(frozen=True)
class Speculation(Answer):
    """The answer of `speculate`."""

    batch: Figure
    context: Figure
    drafter: str
    spec_tokens: Figure
    tpot_s: Figure
    """A speculative step over the tokens that it emits, with no stalls for prefills."""
    plain_step_s: Figure
    gain: Figure
    accept_length: Figure
    break_even_length: Figure
    """The accepted length above which speculation pays."""
    cycle_s: Figure
    draft_s: Figure
    verify_s: Figure
    commit_s: Figure

    def _outputs(self) -> InferenceOutputs:
        return outputs()["speculate"]


def speculate(
    model: Name = DEFAULT_MODEL,
    hw: Name = DEFAULT_GPU,
    *,
    topology: Name | None = None,
    engine: str = DEFAULT_ENGINE,
    layout: str | None = None,
    specs: Name | Sequence[Name] = (),
    **options: ArrayLike | None,
) -> Speculation:
    """Price a step. `options` are the other flags of `rooflab speculate`, with underscores.

    Numeric options may be arrays, which broadcast together. Bad input raises `RooflabError`;
    not fitting in memory is an answer.
    """
    encoded = encode_all(OPTIONS, options)
    traced = outputs()["speculate"]
    names = (model, hw, topology, engine, layout)
    setup = Setup.of(load_catalog(specs), *names, asked=encoded, goal=traced["goal"])
    bindings = setup.checked(encoded)
    check_accept_length(bindings)
    found = values({**traced["headline"], "fits": traced["fits"]}, bindings)
    return Speculation._of(
        setup,
        bindings,
        (OPTIONS[name] for name in _ECHOED),
        fits=plain(found["fits"], bool),
        **{n: plain(found[n], int if n == "gpus" else float) for n in traced["headline"]},
    )
