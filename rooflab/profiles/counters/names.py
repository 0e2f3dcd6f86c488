"""Kernel names, which simulators print mangled and profilers in full."""

from __future__ import annotations

import functools
import re

_LENGTH = re.compile(r"L?(\d{1,4})")
_MAX_NAME_LENGTH = 2000


@functools.lru_cache(maxsize=4096)
def function_name(name: str) -> str:
    """The bare function, which a mangled name and a demangled one have in common."""
    name = name[:_MAX_NAME_LENGTH]
    if name.startswith("_Z"):
        nested = name.startswith("_ZN")
        last, place = name, 2 + nested
        while found := _LENGTH.match(name, place):
            place = found.end() + int(found[1])
            last = name[found.end() : place]
            if not nested:
                break
        return last
    depth, outside = 0, ""
    for letter in name:
        depth += letter in "<("
        outside += "" if depth else letter
        depth -= letter in ">)" and depth > 0
    return str([name, *re.findall(r"[\w$.]+", outside)][-1])


def short_name(name: str, max_length: int) -> str:
    """The name from the function onwards, since many kernels share what comes before it."""
    function = function_name(name)
    rest = function if name.startswith("_Z") else name[max(0, name.find(function)) :]
    return rest if len(rest) <= max_length else rest[: max_length - 1] + "…"
