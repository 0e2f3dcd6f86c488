"""What a page declares in order to offer pin and compare."""

from __future__ import annotations

from collections.abc import Iterable

from rooflab.physics.inference.no_effect import REASONS, Reason
from rooflab.physics.system.inputs import Input
from rooflab.publish.pages.page import Outputs

PIN = Input("pin", "", unit="pin")
"""A second configuration, as the query of its own link.

Its text is in the shared files `pin` and `unchanged`.
"""


def pin_outputs(reasons: Iterable[Reason] = REASONS) -> Outputs:
    return {"unchanged": [dict(vars(reason)) for reason in reasons]}
