"""What a GPU costs by the hour."""

from rooflab.formula import named, or_else, variable
from rooflab.physics.system.inputs import Input

PRICE_INPUT = Input("price", 0, low=0, high=10**6, whole=False)
PRICE = named("price_per_gpu_hour", or_else(PRICE_INPUT.value, variable("example_price")))
"""This is 0 where it is unknown, and the figures that use it are then 0 too."""
PRICE_IS_EXAMPLE = (PRICE > 0) & ~PRICE_INPUT.value
