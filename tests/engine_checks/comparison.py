"""What an engine came to, against what we priced."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any

_EXACT = ("tp", "dp", "ep", "dcp", "pp", "vpp", "cp", "global_batch", "depth")
_CACHES = {"bf16": ("auto", "bf"), "fp8": ("fp8",), "fp4": ("nvfp4",)}


def differences(priced: Mapping[str, Any], resolved: Mapping[str, Any]) -> Iterator[str]:
    def differs(name: str) -> str:
        return f"{name} is {resolved[name]}, priced as {priced[name]}"

    both = priced.keys() & resolved.keys()
    yield from (differs(name) for name in _EXACT if name in both and priced[name] != resolved[name])
    if "role" not in priced:
        return
    role = priced["role"]
    if role != "decode" and resolved["chunk"] != priced["chunk"]:
        yield differs("chunk")
    if priced["memory_fraction"] and resolved["memory_fraction"] != priced["memory_fraction"]:
        yield differs("memory_fraction")
    if not resolved["cache"].startswith(_CACHES[priced["cache"]]):
        yield differs("cache")
    if role == "both" and "mixes" in both and resolved["mixes"] != bool(priced["mixes"]):
        yield differs("mixes")
    sequences = math.ceil(priced["sequences"] / priced["pp"])
    cap = resolved.get("graph_sequences") or resolved["graph_tokens"] // priced["verified_tokens"]
    if role != "prefill" and (sequences <= cap) != bool(priced["graphed"]):
        how = "in a graph" if priced["graphed"] else "without one"
        yield f"graphs end at {cap:g} sequences, and {sequences} are priced {how}"
