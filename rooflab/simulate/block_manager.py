"""The KV cache of a simulated engine.

Sizes are shares of the whole cache instead of lists of blocks, because windowed and recurrent
layers do not grow with every token, and because many decode steps are added up at once.
"""

from __future__ import annotations

from rooflab.simulate.limits import Limits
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
    def __init__(self, limits: Limits, *, reserves_output: bool) -> None:
        self.cache_share = limits.cache_share
        self.reserves_output = reserves_output
        self.new_token_ratio = NewTokenRatio(limits.output_reserve)
        self.usage = self.peak_usage = 0.0
        self.usage_per_step = 0.0
        """What one decode step adds to `usage`."""
        self.final_usage = 0.0
        """What the running requests will take once their outputs are complete."""
        self.unstarted_output = 0.0
        """The part of `final_usage` that is the outputs of requests still in prefill."""

    def try_allocate(self, state: RequestState, decode_step: int, *, is_alone: bool) -> bool:
        """Give a request room for its tokens and the next one, if the admission rule allows it."""
        request = state.request
        final = self.cache_share(request.prompt + request.output)
        share = final if self.reserves_output else self.cache_share(state.length + 1)
        if self.new_token_ratio.initial:
            certain = self.usage + self.unstarted_output
            expected = self.new_token_ratio.at(decode_step) * (self.final_usage - certain)
            needed = certain + expected + final
        else:
            needed = self.usage + self.usage_per_step + share
        if needed > _FULL and not is_alone:
            return False
        decode_steps = max(1, request.output - state.output_tokens - 1)
        state.cache_share, state.final_cache_share = share, final
        state.cache_share_per_token = (final - share) / decode_steps
        self.usage += share
        self.final_usage += final
        self.unstarted_output += final - share
        if self.usage > self.peak_usage:
            self.peak_usage = self.usage
        return True

    def end_prefill(self, state: RequestState, *, will_decode: bool) -> None:
        self.unstarted_output -= state.final_cache_share - state.cache_share
        if will_decode:
            self.usage_per_step += state.cache_share_per_token
        else:
            self.usage -= state.cache_share
            self.final_usage -= state.final_cache_share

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

    def free(self, state: RequestState, appended_tokens: int) -> None:
        """Take back all that a decoding request has."""
        self.usage -= state.cache_share + state.cache_share_per_token * appended_tokens
        self.usage_per_step -= state.cache_share_per_token
        self.final_usage -= state.final_cache_share
