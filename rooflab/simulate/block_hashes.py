"""The prefixes that a trace's requests share, from the hashes of their prompts' blocks."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from rooflab.errors import RooflabError
from rooflab.simulate.requests import Request
from rooflab.text import say

Hashes: TypeAlias = Sequence[int | str]

_MOONCAKE_BLOCK = 512


def block_hashes(cell: object) -> Hashes:
    """From a JSON list, or from a table's cell that lists them in any way."""
    if cell is None:
        return ()
    if isinstance(cell, str | int):
        return re.findall(r"[\w-]+", str(cell))
    if isinstance(cell, list) and {*map(type, cell)} <= {int, str}:
        return cell
    raise RooflabError(say("error.requests.hashes", value=str(cell)[:80]))


def likely_block_tokens(requests: Sequence[Request], hashes: Sequence[Hashes]) -> int:
    """Mooncake's size if the counts allow it, and otherwise the nearest power of two."""
    pairs = [(r.prompt, len(each)) for r, each in zip(requests, hashes, strict=True) if each]
    fitting = sum(abs(prompt / _MOONCAKE_BLOCK - blocks) <= 1 for prompt, blocks in pairs)
    tokens, blocks = map(sum, zip(*pairs, strict=True))
    nearest: int = 2 ** max(0, round(math.log2(tokens / blocks)))
    return _MOONCAKE_BLOCK if fitting >= 0.9 * len(pairs) else nearest


def with_prefixes(
    requests: Sequence[Request], hashes: Sequence[Hashes], size: int
) -> list[Request]:
    """Blocks that always come together make one part, and those of one request alone make none."""
    keys: dict[tuple[int, int | str, int], int] = {}
    paths = []
    for request, each in zip(requests, hashes, strict=True):
        key, path = -1, []
        for left, block in zip(range(request.prompt, 0, -size), each, strict=False):
            key = keys.setdefault((key, block, size if left > size else left), len(keys))
            path.append(key)
        paths.append(path)
    uses = Counter(key for path in paths for key in path)

    def shared(request: Request, path: Sequence[int]) -> Request:
        prefix, start, counts = [], 0, [*map(uses.__getitem__, path), 0]
        for blocks, key in enumerate(path, 1):
            if counts[blocks - 1] == 1:
                break
            if counts[blocks] != counts[blocks - 1]:
                end = min(request.prompt, blocks * size)
                prefix.append((key, end - start))
                start = end
        return request._replace(prefix=tuple(prefix)) if prefix else request

    return list(map(shared, requests, paths))
