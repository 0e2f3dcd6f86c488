"""Sessions run turn by turn against an LRU cache, which evicts the oldest session's tail first."""

import heapq
import random
from collections import OrderedDict

PAUSES = {
    # A Pareto variate of this index, less 1, has P99 / median = 81.4 / 5.2.
    "agent": lambda rng: rng.paretovariate(2.653) - 1,
    "exponential": lambda rng: rng.expovariate(1),
    "equal": lambda rng: 1.0,
}


def hit_rate(
    *, capacity, token_bytes, end_bytes, redone, sessions, session_turns, first_prompt,
    turn_tokens, reply_tokens, shared_prefix, pauses, requests=8000, seed=0,
):  # fmt: skip
    """The share of prompt tokens found. A prefix is useless without its `end_bytes`."""
    rng = random.Random(seed)
    room = capacity - (shared_prefix * token_bytes + end_bytes if shared_prefix else 0)
    due = [(rng.random(), slot, slot % session_turns) for slot in range(sessions)]
    heapq.heapify(due)
    cache, used, found, asked = OrderedDict(), 0, 0, 0
    ids, next_id = list(range(sessions)), sessions
    warm_up = 2 * sessions * session_turns

    def size(tokens):
        return (tokens - shared_prefix) * token_bytes + end_bytes

    for request in range(warm_up + requests):
        now, slot, turn = heapq.heappop(due)
        prompt = first_prompt + turn * (turn_tokens + reply_tokens)
        left = cache.pop(ids[slot], 0)
        if turn and left == size(prompt - turn_tokens):
            reused = prompt - turn_tokens - redone
        else:
            reused = shared_prefix + (0 if end_bytes else left // token_bytes)
        if request >= warm_up:
            found, asked = found + reused, asked + prompt

        cache[ids[slot]] = size(prompt + reply_tokens)
        used += cache[ids[slot]] - left
        while used > room:
            oldest = next(iter(cache))
            taken = min(cache[oldest], used - room)
            cache[oldest] -= taken
            used -= taken
            if not cache[oldest]:
                del cache[oldest]

        if turn + 1 == session_turns:
            ids[slot], next_id = next_id, next_id + 1
        heapq.heappush(due, (now + PAUSES[pauses](rng), slot, (turn + 1) % session_turns))
    return found / asked
