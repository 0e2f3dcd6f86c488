"""The prefixes in one engine's KV cache, which stay until running requests need their memory."""

from __future__ import annotations

from collections import OrderedDict

from rooflab.simulate.requests import Prefix


class PrefixCache:
    """A part of a prefix is pinned while a request uses it, and is then evicted in LRU order.

    A request's parts are released last to first, so a prefix is evicted from its end.
    """

    def __init__(self, copies: int = 1) -> None:
        self.copies = copies
        """The users of a part share its memory once there are more of them than this."""
        self.users: dict[int, int] = {}
        self.unused: OrderedDict[int, float] = OrderedDict()
        """The tokens that are left of each part without users, least recently used first."""
        self.unused_tokens = 0.0

    def hit_tokens(self, prefix: Prefix) -> int:
        users, unused, found = self.users, self.unused, 0
        for key, tokens in prefix:
            if key not in users and (left := unused.get(key, 0)) < tokens:
                return found + int(left)
            found += tokens
        return found

    def shared_tokens(self, prefix: Prefix) -> int:
        """The tokens for which one more request with this prefix would need no memory."""
        users, copies, shared = self.users, self.copies, 0
        for key, tokens in prefix:
            if users.get(key, 0) < copies:
                break
            shared += tokens
        return shared

    def acquire(self, prefix: Prefix) -> None:
        users, unused = self.users, self.unused
        for key, _ in prefix:
            if key in users:
                users[key] += 1
            else:
                users[key] = 1
                self.unused_tokens -= unused.pop(key, 0)

    def release(self, prefix: Prefix, length: int, key_of_rest: int) -> int:
        """Give up a request of `length` tokens. Returns those whose memory others still use.

        The tokens after its prefix stay too, under `key_of_rest`, and push older ones out.
        """
        users, unused = self.users, self.unused
        unused[key_of_rest] = 0
        rest, shared, kept = length, 0, 0
        for key, tokens in reversed(prefix):
            rest -= tokens
            if others := users[key] - 1:
                users[key] = others
                if others >= self.copies:
                    shared += tokens
            else:
                del users[key]
                unused[key] = tokens
                kept += tokens
        unused[key_of_rest] = rest
        self.unused_tokens += kept + rest
        return shared

    def take_back(self, key_of_rest: int) -> int:
        """What is left of a released request's own tokens, which it now uses again."""
        left = self.unused.pop(key_of_rest, 0)
        self.unused_tokens -= left
        return int(left)

    def evict_to(self, most_tokens: float) -> None:
        unused, excess = self.unused, self.unused_tokens - most_tokens
        if excess <= 0:
            return
        while excess > 0 and unused:
            key, tokens = unused.popitem(last=False)
            if tokens > excess:
                unused[key] = tokens - excess
                unused.move_to_end(key, last=False)
            excess -= tokens
        self.unused_tokens = most_tokens if unused else 0.0
