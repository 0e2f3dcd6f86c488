"""The `sendrecv` test of nccl-tests: every rank sends to the next, and all do so at once."""

from rooflab.formula import maximum, named, where
from rooflab.physics.kernels import nccl
from rooflab.physics.network.single_collective import GROUP, SIZE
from rooflab.physics.system.fabric import NIC_RATE

_MESSAGE = named("message_bytes", SIZE, "B")
IDEAL_S = named(
    "ideal_s",
    maximum(
        where(GROUP.local > 1, _MESSAGE / GROUP.link_bytes_per_s, 0),
        where(GROUP.domains > 1, _MESSAGE / (GROUP.local * NIC_RATE), 0),
    ),
    "s",
)
"""One buffer leaves each domain, at best through all of its NICs."""
MODELED_S = maximum(IDEAL_S, nccl.to_next_rank(GROUP).seconds(_MESSAGE))
"""The constants are those of the collectives. No such test is in their fit."""
