"""Price a closed-loop serving benchmark."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import ClassVar

from numpy.typing import ArrayLike

from rooflab.catalog import load_catalog
from rooflab.catalog.catalog import Name
from rooflab.errors import RooflabError
from rooflab.estimate.answer import Answer
from rooflab.estimate.options import encode_all
from rooflab.estimate.result import Figure, plain
from rooflab.estimate.setup import DEFAULT_ENGINE, DEFAULT_GPU, DEFAULT_MODEL, Setup, findings
from rooflab.formula import Bindings, evaluate, variable
from rooflab.physics.inference import phases, speculation
from rooflab.physics.serving import benchmark
from rooflab.physics.serving.auto_layout import BENCHMARK
from rooflab.physics.system.inputs import QUESTION, SERVING

_OF_A_STEP = ("phase", "batch", "context")
OPTIONS = {**SERVING, **{name: e for name, e in QUESTION.items() if name not in _OF_A_STEP}}

REMARKS = [
    *benchmark.FINDINGS,
    *(
        (kind, finding)
        for kind, finding in phases.FINDINGS
        if finding.code not in {own.code for _, own in benchmark.FINDINGS}
        and not any(finding.when.needs & variable(name).needs for name in _OF_A_STEP)
    ),
]
SETTINGS = {**phases.SETTINGS, "memory_fraction": benchmark.FRACTION}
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

    _PHYSICS: ClassVar[ModuleType] = benchmark
    _REMARKS = REMARKS
    _SETTINGS = SETTINGS


def check_accept_length(bindings: Bindings) -> None:
    for message in findings(bindings, refusals=False, among=[("", speculation.OUT_OF_RANGE)]):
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
    names = (model, hw, topology, engine, layout)
    setup = Setup.of(load_catalog(specs), *names, asked=encoded, goal=BENCHMARK)
    bindings = setup.checked(encoded)
    check_accept_length(bindings)
    found = evaluate({**benchmark.HEADLINE, "fits": benchmark.FITS}, bindings)
    return Serving._of(
        setup,
        bindings,
        (OPTIONS[name] for name in _ECHOED),
        fits=plain(found["fits"], bool),
        **{n: plain(found[n], int if n in _COUNTS else float) for n in benchmark.HEADLINE},
    )
