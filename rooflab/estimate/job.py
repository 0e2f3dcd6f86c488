"""What the totals of `train` and `rl` share: their options, and a price that may be unknown."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from rooflab.catalog.deployment import example_price
from rooflab.errors import RooflabError
from rooflab.estimate.options import encode_all
from rooflab.estimate.result import anywhere
from rooflab.estimate.setup import Setup
from rooflab.formula import Value
from rooflab.physics.system.inputs import Input
from rooflab.text import say


def job_variables(
    registry: Mapping[str, Input], sizes: tuple[str, ...], given: Mapping[str, object], setup: Setup
) -> dict[str, Value]:
    """Empty where no job is asked about. Exactly one of `sizes` says how long a job is."""
    asked = {name: given.get(name) for name in registry}
    encoded = encode_all(registry, asked)
    flags = {name: "--" + name.replace("_", "-") for name in registry}
    stated = [name for name in sizes if anywhere(encoded[name])]
    if len(stated) > 1:
        raise RooflabError(say("error.job.both", first=flags[stated[0]], second=flags[stated[1]]))
    if not stated:
        for name in (name for name, x in encoded.items() if np.any(x != registry[name].default)):
            wanted = say("error.job.or").join(flags[each] for each in sizes)
            raise RooflabError(say("error.job.no_size", flag=flags[name], sizes=wanted))
        return {}
    variables = {registry[name].value.data: value for name, value in encoded.items()}
    return {**variables, "example_price": example_price(setup.gpu)}


def forget_unknown_cost(answer: Any) -> None:
    """A user's GPU has no example price, and a cost of 0 would be wrong."""
    if not anywhere(answer.price):
        vars(answer).update(price=None, cost=None)
        answer.ranges.pop("cost", None)
