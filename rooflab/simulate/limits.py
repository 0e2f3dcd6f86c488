"""The settings of a simulated engine: its scheduler, its KV cache and its clients."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    slots: int
    """How many requests may run at once."""
    chunk: int = 8192
    """How many prompt tokens one lane takes per step."""
    lanes: int = 1
    """Attention-DP ranks times pipeline micro-batches. They all step together."""
    ranks: int = 1
    """Attention-DP ranks. Each holds its own copy of a prefix that its requests share."""
    stages: int = 1
    """Pipeline stages. One prompt's chunks follow each other through those that are free."""
    cache_share: Callable[[int], float] = lambda _: 0.0
    """The share of the whole KV cache that a request of some length takes."""
    token_share: float = 0
    """The share that each token of a cached prefix takes."""
    largest_share: float = 1
    """The most that one request may take, since it must fit on one rank."""
    reserves_output: bool = False
    """Whether admission allocates the whole output. If not, a full cache preempts a request."""
    output_reserve: float = 0
    """SGLang's first new-token ratio. If it is not 0, a request is admitted only if its whole
    output fits beside about this share of the running requests' remaining output."""
    keeps_preempted: bool = False
    """Whether a preempted request's tokens stay in the prefix cache until they are evicted."""
    static_wait: float = 0
    """How long the static policy waits for a full batch."""
    clients: int = 0
    """If it is not 0, arrival times are ignored, and each client sends when it is answered."""
    front_end: Callable[[int], float] = lambda _: 0.0
    """The time from sending a prompt of some length until it reaches the engine. Requests that
    are sent at the same moment all take the first one's time."""
    cached_token_s: float = 0
    """What that time grows by for each token that is cached, or part of a prefix."""
    steps_ahead: float = 0
    """How many steps a busy engine has already planned when a request reaches it, on average."""
    opening_share: float = 1
    """The share of `chunk` that a mixed step takes of the clients' first prompts."""
    accept_length: float = 1
    """The mean tokens that a decode step gives a request. Speculation makes it more than 1."""
    accept_variance: float = 0
    transfer_s: Callable[[int], float] = lambda _: 0.0
    """How long the cache of a prompt of some length takes on the link between two pools."""
    intake_s: float = 0
    """A decode worker takes in one request in this time."""
    handover_s: Callable[[float], float] = lambda _: 0.0
    """The further delay of a request on a decode worker whose steps take some time."""
