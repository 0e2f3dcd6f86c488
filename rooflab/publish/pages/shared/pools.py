"""The settings of prefill and decode pools, for the pages that have them. Their text is `pools`."""

from __future__ import annotations

from rooflab.estimate.layouts import AUTO_LAYOUTS
from rooflab.physics.system.inputs import POOLS, choice

POOL_INPUTS = (*POOLS.values(), choice("prefill_layout", "same", *AUTO_LAYOUTS))
