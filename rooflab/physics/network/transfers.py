"""Bulk sends between two pools of GPUs: a prompt's cache, or a trainer's new weights."""

from __future__ import annotations

from rooflab.formula import Num, Sym, const, maximum, named, where
from rooflab.physics.kernels import collectives, nccl
from rooflab.physics.system.fabric import NIC_RATE, Route
from rooflab.physics.system.layout import DOMAIN_GPUS, STAGE_GROUP, Group
from rooflab.physics.system.levels import Level, counts


def _route(gpus: Sym) -> Route:
    """Each GPU has one peer, which may be anywhere among the pools' GPUs."""
    return Route(Group(gpus).route(to_all=True).spine_share)


def transfer_rate(gpus: Sym, inside: Group = STAGE_GROUP) -> Sym:
    """The datasheet bytes per second of each GPU, where the two pools together have `gpus`."""
    over_nic = NIC_RATE / _route(gpus).slowdown
    return named(
        "transfer_rate", where(gpus <= DOMAIN_GPUS, inside.link_bytes_per_s, over_nic), "B/s"
    )


def weight_sync(
    *, model_bytes: Num, shard_bytes: Num, trainer_gpus: Num, rollout_gpus: Num
) -> dict[str, Sym]:
    """The seconds that new weights spend on the wire, for each method of sending them.

    `shard_bytes` is what one rollout GPU holds. Gathering, casting and loading are left out.
    `broadcast`: one trainer rank sends the whole model, and every rollout rank passes it on.
    `direct`: every trainer rank sends, and a rollout rank receives only its shard.
    `colocated`: the rollout's GPUs are the trainer's, and all-gather the model among themselves.
    """
    whole, shard = named("model_bytes", model_bytes, "B"), named("shard_bytes", shard_bytes, "B")
    trainer, rollout = named("trainer_gpus", trainer_gpus), named("rollout_gpus", rollout_gpus)
    gpus, pair, fitted = trainer + rollout, Group(const(2)), counts(Level.EFFICIENCY)
    datasheet = where(gpus <= DOMAIN_GPUS, pair.link_bytes_per_s, NIC_RATE)
    reached = where(gpus <= DOMAIN_GPUS, nccl.link_rate(pair), nccl.NIC_EFFICIENCY * NIC_RATE)
    rate = named("sync_rate", where(fitted, reached, datasheet), "B/s")
    gather = collectives.all_gather(Group(rollout), whole, library=True)
    gather_s = where(fitted, gather.floor_s + const(gather.fitted_s), gather.link_s)
    # A broadcast is one stream, so only the direct sends compete for the spine.
    crowding = where(fitted, _route(gpus).slowdown, 1)
    times = {
        "broadcast": whole / rate,
        "direct": shard * maximum(1, rollout / trainer) * crowding / rate,
        "colocated": where(rollout > 1, gather_s, 0),
    }
    return {method: named("sync_s", seconds, "s") for method, seconds in times.items()}
