"""The numeric options of `diagnose`."""

from rooflab.physics.local.inputs import MACHINE
from rooflab.physics.system.inputs import SERVING

LOAD = {name: SERVING[name] for name in ("isl", "osl", "concurrency")}
OPTIONS = {**LOAD, **{name: MACHINE[name] for name in ("gpus", "memory", "ram", "ram_bandwidth")}}
"""The last four describe a machine that runs llama.cpp."""
