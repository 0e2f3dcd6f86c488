"""The network between domains: NICs, rails, leaves and the spine above them."""

from __future__ import annotations

from dataclasses import dataclass

from rooflab.formula import Num, Sym, log, maximum, minimum, named, sqrt, variable, where

NODE_GPUS = variable("node_gpus")
_NIC = variable("nic_bytes_per_s")
NIC_RATE = where(variable("gpu_direct"), _NIC, minimum(_NIC, variable("pcie_bytes_per_s")))
"""One NIC's bytes per second, one way. Without GPUDirect the data also crosses PCIe."""

LEAF_PORTS = variable("leaf_ports")
OVERSUBSCRIPTION = variable("oversubscription")
UPLINKS = maximum(1, LEAF_PORTS / OVERSUBSCRIPTION)
LEAF_GPUS = named("leaf_gpus", LEAF_PORTS * where(variable("on_rails"), NODE_GPUS, 1))
"""The GPUs that reach each other below the spine.

On rails a node has one port on each of its leaves, and data for another rail crosses NVLink first.
"""


@dataclass(frozen=True)
class Route:
    """Every NIC of a leaf sends at once to `peers` others, and `spine_share` crosses the spine."""

    spine_share: Sym
    peers: Num = 1

    @property
    def hop_s(self) -> Sym:
        return where(self.spine_share, variable("spine_hop_s"), variable("nic_hop_s"))

    @property
    def uplink_load(self) -> Sym:
        """The demand on the mean uplink, divided by its rate."""
        return named("uplink_load", self.spine_share * OVERSUBSCRIPTION)

    @property
    def balanced_slowdown(self) -> Sym:
        """How many times longer than its NICs need a transfer takes, over balanced uplinks."""
        return maximum(1, self.uplink_load)

    @property
    def slowdown(self) -> Sym:
        """The slowdown under the fabric's real routing.

        ECMP hashes each flow to an uplink, and all flows wait for the busiest. With m flows per
        uplink, the busiest of u uplinks has about m + sqrt(2 m ln u).
        """
        flows = variable("flows_per_peer") * self.peers
        excess = named("ecmp_excess", sqrt(2 * self.uplink_load * log(UPLINKS) / flows))
        fullest = self.uplink_load + where(variable("on_ecmp"), excess, 0)
        return named("spine_slowdown", where(self.spine_share, maximum(1, fullest), 1))
