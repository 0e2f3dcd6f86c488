"""The KV cache of a simulated engine.

Sizes are shares of the whole cache instead of lists of blocks, because windowed and recurrent
layers do not grow with every token, and because many decode steps are added up at once.
"""

from __future__ import annotations

from rooflab.simulate.limits import Limits
from rooflab.simulate.prefix_cache import PrefixCache
from rooflab.simulate.requests import RequestState

_FULL = 1 + 1e-9


class NewTokenRatio:
    """SGLang's guess at the share of their remaining output that running requests will produce.

    It falls to 14% of its first value over 600 decode steps, and a preemption raises it again.
    """

    def __init__(self, initial: float) -> None:
        self.initial = self.value_at_reset = initial
        self.reset_step = 0

    def at(self, decode_step: int) -> float:
        decay = 0.86 * self.initial * (decode_step - self.reset_step) / 600
        return max(0.14 * self.initial, self.value_at_reset - decay)

    def reset(self, value: float, decode_step: int) -> None:
        self.value_at_reset, self.reset_step = value, decode_step


class BlockManager:
    def __init__(self, limits: Limits, *, reserves_output: bool, caches_prefixes: bool) -> None:
        self.cache_share, self.token_share = limits.cache_share, limits.token_share
        self.reserves_output, self.keeps_preempted = reserves_output, limits.keeps_preempted
        self.new_token_ratio = NewTokenRatio(limits.output_reserve)
        self.prefix_cache = PrefixCache(limits.ranks) if caches_prefixes else None
        self._caches_prefixes = caches_prefixes
        """If not, a cache that is made later holds only preempted requests' own tokens."""
        self.usage = self.peak_usage = 0.0
        """What the running requests take. Unused prefixes fill the rest."""
        self.usage_per_step = 0.0
        """What one decode step adds to `usage`."""
        self.final_usage = 0.0
        """What the running requests will take once their outputs are complete."""
        self.unstarted_output = 0.0
        """The part of `final_usage` that is the outputs of requests still in prefill."""

    def try_allocate(self, state: RequestState, decode_step: int, is_alone: bool) -> bool:
        """Give a request room for its tokens and the next one, if the admission rule allows it."""
        final = self.cache_share(state.final_length)
        share = final if self.reserves_output else self.cache_share(state.length + 1)
        cache, prefix = self.prefix_cache, state.request.prefix if self._caches_prefixes else ()
        shared = self.token_share * cache.shared_tokens(prefix) if cache else 0
        if self.new_token_ratio.initial:
            certain = self.usage + self.unstarted_output
            expected = self.new_token_ratio.at(decode_step) * (self.final_usage - certain)
            needed = certain + expected + final
        else:
            needed = self.usage + self.usage_per_step + share
        if needed - shared > _FULL and not is_alone:
            return False
        if cache:
            self._evict(cache)
            hit = cache.hit_tokens(prefix)
            if state.has_output:  # its own tokens are evicted before any of its prefix
                hit += self.keeps_preempted * cache.take_back(~state.index)
            state.computed_tokens = max(state.computed_tokens, min(hit, state.length - 1))
            cache.acquire(prefix)
        state.cache_share, state.final_cache_share = share, final
        self.usage += share - shared
        self.final_usage += final - shared
        self.unstarted_output += final - share
        if self.usage > self.peak_usage:
            self.peak_usage = self.usage
        return True

    def prepare_preemption(self) -> None:
        """Traffic without prefixes has no use for a prefix cache until now."""
        if self.keeps_preempted and not self.prefix_cache:
            self.prefix_cache = PrefixCache()

    def _evict(self, cache: PrefixCache) -> None:
        """Drop what the running requests have grown over. It runs before `usage` can fall."""
        if self.token_share:
            cache.evict_to((1 - self.usage) / self.token_share if self.usage < 1 else 0)

    def end_prefill(self, state: RequestState, decode_steps: int) -> None:
        growth = state.final_cache_share - state.cache_share
        self.unstarted_output -= growth
        state.cache_share_per_step = growth / decode_steps if decode_steps else 0
        self.usage_per_step += state.cache_share_per_step

    def can_append(self) -> bool:
        """Whether every decoding request has room for one more token."""
        return self.usage + self.usage_per_step <= _FULL

    def steps_that_fit(self, steps: int) -> int:
        """How many of these decode steps the cache has room for. The first one always runs."""
        free = _FULL - self.usage
        if self.usage_per_step * steps > free and self.usage_per_step > 0:
            return max(1, min(steps, int(free / self.usage_per_step)))
        return steps

    def append(self, steps: int) -> None:
        self.usage += steps * self.usage_per_step
        if self.usage > self.peak_usage:
            self.peak_usage = self.usage

    def free(self, state: RequestState, decoded_steps: int) -> None:
        """Take back all that a request has, once its prefill has ended."""
        shared = 0.0
        if cache := self.prefix_cache:
            self._evict(cache)
            prefix = state.request.prefix if self._caches_prefixes else ()
            shared = self.token_share * cache.release(prefix, state.length, ~state.index)
        self.usage -= state.cache_share + state.cache_share_per_step * decoded_steps - shared
        self.usage_per_step -= state.cache_share_per_step
        self.final_usage -= state.final_cache_share - shared
