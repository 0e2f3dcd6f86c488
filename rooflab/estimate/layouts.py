"""Layouts by name, such as `tp2dp4ep8`, and the presets."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rooflab.errors import RooflabError
from rooflab.physics.system.inputs import LAYOUT
from rooflab.text import say

PRESETS = ("tp1", "tp2", "tp4", "tp8", "tp8ep8", "dp8ep8", "tp8dcp8", "tp16ep16", "dp16ep16")
WIDE_PRESETS = ("tp8pp2", "tp32ep32", "dp32ep32", "tp8pp4", "dp64ep64", "tp8pp8")
"""Offered where none of `PRESETS` fits."""
AUTO_LAYOUTS = (
    "tp1",
    *("tp2", "tp2ep2", "dp2ep2", "tp2dcp2"),
    *("tp4", "tp4ep4", "dp4ep4", "tp4dcp4"),
    *("tp8", "tp8ep8", "dp8ep8", "tp8dcp8"),
    *("tp16ep16", "dp16ep16", "tp8pp2", "tp16"),
    *("tp32ep32", "dp32ep32", "tp8pp4"),
    *("dp64ep64", "tp8pp8"),
)
"""The layouts that Auto chooses from, in order of their GPUs. Of equals, the first wins."""

_PART = re.compile(rf"({'|'.join(LAYOUT)}) ?(\d{{1,6}})", re.ASCII)


def parse_layout(name: str) -> dict[str, int]:
    """Axes come in any order and case, and `+`, `-`, `_`, `x` or spaces may separate them."""
    text = re.sub(r"[\s+_,x×-]+", " ", str(name).lower())
    parts = _PART.findall(text)
    given = {axis: int(size) for axis, size in parts}
    if not parts or len(given) < len(parts) or _PART.sub("", text).strip():
        raise RooflabError(say("error.layout", value=str(name)[:80]))
    for axis, size in given.items():
        if not 1 <= size <= LAYOUT[axis].high:
            raise RooflabError(
                say("error.range", name=axis, value=size, low=1, high=f"{LAYOUT[axis].high:,}")
            )
    return {axis: given.get(axis, 1) for axis in LAYOUT}


def layout_name(sizes: Mapping[str, float]) -> str:
    return "".join(f"{axis}{int(sizes[axis])}" for axis in LAYOUT if sizes[axis] > 1) or "tp1"
