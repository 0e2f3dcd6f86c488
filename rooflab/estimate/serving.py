"""Price a closed-loop serving benchmark."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.estimate.answer import Answer
from rooflab.estimate.options import encode_all
from rooflab.estimate.outputs import STEP_INPUTS, InferenceOutputs, outputs
from rooflab.estimate.result import Figure, plain
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL, Setup, findings
from rooflab.formula import Bindings, Sym, values
from rooflab.physics.system.inputs import QUESTION, SERVING

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

OPTIONS = {**SERVING, **{name: e for name, e in QUESTION.items() if name not in STEP_INPUTS}}

_COUNTS = ("gpus", "running", "max_running")
_ECHOED = ("basis", "isl", "osl", "concurrency", "min_length_ratio", "rounds")


@dataclass(frozen=True)
class Serving(Answer):
    """The answer of `serve`."""

    isl: Figure
    osl: Figure
    concurrency: Figure
    min_length_ratio: Figure
    rounds: Figure
    tpot_s: Figure
    """A decode step, and the stalls for other clients' prefills."""
    ttft_s: Figure
    """From sending a request to its first token, queueing included."""
    tokens_per_s_per_user: Figure
    tokens_per_s_per_gpu: Figure
    """Output tokens."""
    decode_step_s: Figure
    stall_s: Figure
    prefill_s: Figure
    queue_s: Figure
    draft_s: Figure
    verify_s: Figure
    commit_s: Figure
    """The three parts of a speculative step; 0 with no drafter."""
    accept_length: Figure
    """Tokens emitted a step, over which `decode_step_s` shares the step out."""
    running: Figure
    max_running: Figure

    def _outputs(self) -> InferenceOutputs:
        return outputs()["serve"]

    def _traced_settings(self) -> Mapping[str, Sym]:
        return self._outputs()["settings"]


def check_accept_length(bindings: Bindings) -> None:
    out_of_range = outputs()["accept_length_out_of_range"]
    for message in findings(bindings, refusals=False, among=[("", out_of_range)]):
        raise RooflabError(message)


def serve(
    model: Name = DEFAULT_MODEL,
    hw: Name = DEFAULT_GPU,
    *,
    topology: Name | None = None,
    engine: str = DEFAULT_ENGINE,
    layout: str | None = None,
    specs: Name | Sequence[Name] = (),
    **options: ArrayLike | None,
) -> Serving:
    """Price a benchmark. `options` are the other flags of `rooflab serve`, with underscores.

    Numeric options may be arrays, which broadcast together. Bad input raises `RooflabError`;
    not fitting in memory is an answer.
    """
    encoded = encode_all(OPTIONS, options)
    traced = outputs()["serve"]
    names = (model, hw, topology, engine, layout)
    setup = Setup.of(load_catalog(specs), *names, asked=encoded, goal=traced["goal"])
    bindings = setup.checked(encoded)
    check_accept_length(bindings)
    found = values({**traced["headline"], "fits": traced["fits"]}, bindings)
    return Serving._of(
        setup,
        bindings,
        (OPTIONS[name] for name in _ECHOED),
        fits=plain(found["fits"], bool),
        **{n: plain(found[n], int if n in _COUNTS else float) for n in traced["headline"]},
    )
