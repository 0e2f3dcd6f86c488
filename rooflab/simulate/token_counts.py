"""A request's lengths, from token counts as each API reports them.

| Counts | Cached tokens are | Reasoning tokens are |
|---|---|---|
| OpenAI, DeepSeek, vLLM, SGLang | inside the prompt's count | inside the output's |
| Anthropic, Bedrock | beside it, as reads and writes | inside the output's |
| Gemini | inside the prompt's count | beside it |

Gateways mix these conventions, so a row's total decides when it has one.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from rooflab.errors import RooflabError
from rooflab.physics.system.inputs import SERVING
from rooflab.simulate.rows import Row, Rows, number
from rooflab.text import say

MAX_TOKENS = SERVING["isl"].high
PARTS = ("cached", "cache_read", "cache_write", "reasoning", "thoughts")
COUNTS = ("prompt", "output", "total", *PARTS)
_DETAILS = frozenset(("total", *PARTS))
_INCLUSIVE = ("genai", "attributesgenai", "usagemetadata")
_ZERO_MEANS_FAILED = ("responsetokens", "generatedtokens")
"""BurstGPT's and Azure's traces keep the requests that were never answered."""


class Lengths(NamedTuple):
    prompt: int
    """It includes the cached tokens."""
    output: int
    """It includes the reasoning tokens. It is 0 for a request that failed."""
    cached: int = 0
    added: bool = False
    """Whether the row counted the cache's tokens beside the prompt's."""
    unexplained: bool = False
    """Whether the row's total differs from prompt plus output."""


def count(row: Row, name: str, marks: Mapping[str, str], low: int, high: float = MAX_TOKENS) -> int:
    return int(number(name, row.cells.get(name), marks[name], low, high, whole=True))


def _total(row: Row, marks: Mapping[str, str]) -> int | None:
    if "total" in row.cells:
        with suppress(RooflabError):  # the total only decides between readings
            return count(row, "total", marks, 0, 2 * MAX_TOKENS)
    return None


def columns_excluding_cache(rows: Rows, marks: Mapping[str, str]) -> set[str]:
    """The prompt columns that leave out the cache's reads and writes, where a row has those.

    `input_tokens` does, unless OpenTelemetry or LangChain wrote it. Another name does if any
    row reads more from the cache than its prompt has.
    """
    found = {key for key in rows.spellings if "input" in key and not key.startswith(_INCLUSIVE)}
    for row in rows.rows if "cache_read" in rows.source_keys else ():
        with suppress(RooflabError):
            if count(row, "cache_read", marks, 0) > count(row, "prompt", marks, 0):
                found.add(row.keys["prompt"])
    return found


def _prompt_extras(
    prompt: int, parts: Mapping[str, int], is_exclusive: bool, *, has_total: bool
) -> list[int]:
    """The cache tokens that the prompt's count may have left out, with the likeliest first."""
    read, written = parts.get("cache_read", 0), parts.get("cache_write", 0)
    cached = max(parts.get("cached", 0), read)
    if_inclusive = [extra for extra in (0, written) if prompt + extra >= cached + written]
    if parts.get("cached"):
        return [*if_inclusive, cached + written] if if_inclusive or read or has_total else []
    return [read + written, *if_inclusive] if is_exclusive else [*if_inclusive, read + written]


def lengths(row: Row, marks: Mapping[str, str], excluding_cache: Collection[str]) -> Lengths:
    """Raises `RooflabError` if the row's counts are bad, or contradict each other."""
    may_fail = row.keys.get("output", "").endswith(_ZERO_MEANS_FAILED)
    if _DETAILS.isdisjoint(row.cells):
        output = count(row, "output", marks, 0 if may_fail else 1)
        return Lengths(count(row, "prompt", marks, min(1, output)), output)
    parts = {n: count(row, n, marks, 0) for n in PARTS if row.cells.get(n) not in (None, "")}
    read, written = parts.get("cache_read", 0), parts.get("cache_write", 0)
    cached = max(parts.get("cached", 0), read)
    thinking = max(parts.get("reasoning", 0), parts.get("thoughts", 0))
    cut_off = thinking and row.cells.get("output") in (None, "")
    output = 0 if cut_off else count(row, "output", marks, 0 if thinking or may_fail else 1)
    prompt = count(row, "prompt", marks, 0 if cached or written else min(1, output + thinking))
    total = _total(row, marks)
    if not any(parts.values()):
        return Lengths(prompt, output, unexplained=total not in (None, prompt + output))

    # What might have to be added to each count, the likeliest first.
    is_exclusive = row.keys["prompt"] in excluding_cache
    prompt_extras = _prompt_extras(prompt, parts, is_exclusive, has_total=bool(total))
    output_extras = [thinking, 0] if parts.get("thoughts") or thinking > output else [0, thinking]
    candidates = [
        (extra_in, extra_out) for extra_in in prompt_extras for extra_out in output_extras
    ]
    exact = [
        (extra_in, extra_out)
        for extra_in, extra_out in candidates
        if prompt + extra_in + output + extra_out == total
    ]
    if not (exact or prompt >= cached or read):
        raise RooflabError(say("error.requests.cached", cached=f"{cached:,}", prompt=f"{prompt:,}"))
    extra_in, extra_out = (exact or candidates)[0]
    number("prompt", prompt + extra_in, ".", 1, MAX_TOKENS, whole=True)
    number("output", output + extra_out, ".", 0, MAX_TOKENS, whole=True)
    return Lengths(
        prompt + extra_in, output + extra_out, cached, extra_in > 0, total is not None and not exact
    )
