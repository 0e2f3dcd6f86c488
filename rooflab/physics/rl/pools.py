"""Which GPUs generate, and which train."""

from rooflab.formula import ceil, floor, maximum, minimum, named, or_else, where
from rooflab.physics.rl.inputs import SEPARATE, given
from rooflab.physics.system.fabric import NODE_GPUS
from rooflab.physics.system.layout import GPUS as REPLICA_GPUS

MAX_SPLITS = 16

GPUS = given("gpus")
ROLLOUT_GPUS = named("rollout_gpus", where(SEPARATE, given("rollout_gpus"), GPUS))
TRAINER_GPUS = named("trainer_gpus", where(SEPARATE, GPUS - ROLLOUT_GPUS, GPUS))
REPLICAS = named("rollout_replicas", floor(ROLLOUT_GPUS / REPLICA_GPUS))
BUSY_REPLICAS = named("busy_replicas", maximum(1, minimum(REPLICAS, given("prompts"))))

_least = maximum(GPUS / MAX_SPLITS, minimum(NODE_GPUS, GPUS / 8))
SPLIT_STEP = ceil(_least / REPLICA_GPUS) * REPLICA_GPUS
"""The splits that are tried are this far apart: whole replicas, and whole nodes of a cluster."""
FIRST_SPLIT = or_else(given("rollout_gpus"), SPLIT_STEP)
