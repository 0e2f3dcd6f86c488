"""An engine whose prefills take steps of their own, while everyone's decoding waits.

Clients that come back within a few steps of each other are prefilled in one run, and then decode
in step again. With equal lengths there is one such group; as lengths vary there are more.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rooflab.formula import Sym, exp, log, maximum, minimum, named, sqrt, where
from rooflab.physics.serving.closed_loop.clients import Clients, Round


@dataclass(frozen=True)
class Separate:
    clients: Clients
    decode_s: Sym

    @cached_property
    def _lag(self) -> Sym:
        return where(self.clients.queued, 0.8, self.clients.lag(self.decode_s))

    @cached_property
    def _window(self) -> Sym:
        """The decode steps of a round in which answers end."""
        c = self.clients
        return minimum(c.decode_steps + self._lag / 2, sqrt(1 + c.spread(1.5 * self._lag) ** 2))

    @cached_property
    def _groups(self) -> Sym:
        merge_distance = 1.25 * self._lag
        more = maximum(0, self._window**5 - 1) / merge_distance**5
        return named("prefill_groups", (1 + more) ** (1 / 5))

    @cached_property
    def _group(self) -> Sym:
        """The size of a group, which is a client and those that are prefilled in the same run."""
        return 1 + (self.clients.count - 1) / self._groups

    @cached_property
    def _batches(self) -> Sym:
        """The prefill batches per group.

        The first to come back go alone, and the rest after them.
        """
        c, steps = self.clients, maximum(1, minimum(self._window, self._lag))
        later = minimum(1, (steps - 1) * (1 - exp(-(self._group - 1) / steps)))
        return 1 + later / where(c.lanes > 1, 1 + (c.prompt_steps - 1) / 5, 1)

    @cached_property
    def busy(self) -> Sym:
        """The number of lanes that have a prompt in a batch."""
        return minimum(self._group / self._batches, self.clients.lanes)

    @cached_property
    def _prompts(self) -> Sym:
        """The prompts on the busiest lane, in one batch."""
        even = self._group / self._batches / self.busy
        uneven = where(self.clients.lanes > 1, 0.4 * minimum(1, even - 1), 0)
        return named("prompts_per_prefill", even + uneven)

    @cached_property
    def _steps(self) -> Sym:
        """The steps of one batch, whose last chunk is on average half empty."""
        c, full = self.clients, self._prompts * self.clients.chunks
        empty = (
            c.prompt_steps - c.chunks + (self._prompts - 1) * minimum(1, full - 1) / 2
        ) / self._prompts
        return where(full > 1, full + empty, 1)

    @cached_property
    def tokens(self) -> Sym:
        """The prompt tokens on the busiest lane, in the mean prefill step."""
        return self._prompts * self.clients.prompt / self._steps

    def round(self, step_s: Sym) -> Round:
        """A request's times, given the time of the mean prefill step."""
        c, groups, batch_s = self.clients, self._groups, self._steps * step_s
        # On average half of a large group goes first. A single neighbour is ahead only if it
        # arrived earlier.
        ahead = (self._batches - 1) * (0.5 + 2 / 3 * (1 - 1 / groups) / self._group)
        like_first_round = 1 / groups**2 / self._batches**3.5

        def blend(burst_s: Sym, apart_s: Sym) -> Sym:
            return like_first_round * burst_s + (1 - like_first_round) * apart_s

        waited = ahead + c.share_waited(self._prompts, c.chunks)
        prompt_s = named("group_prefill_s", blend(c.burst_ttft_s, waited * batch_s), "s")
        longer = 1 + 0.6 * c.longest_lane(self.busy) / self._prompts
        batches = c.count * self._batches / self._group
        all_s = named("round_prefill_s", blend(c.burst_s, batches * batch_s * longer), "s")

        # A client whose first token is its last is back at once, behind all the others.
        min_first_token_s = where((c.longest_output < 2) & (c.count > 1), c.burst_s, 0)
        return Round(
            prefill_s=c.prompt_steps * step_s,
            first_token_s=maximum(min_first_token_s, prompt_s + self._waiting_s(ahead)),
            stall_s=self._stall_s(prompt_s, all_s),
            in_step=1 / groups,
        )

    def _waiting_s(self, batches_ahead: Sym) -> Sym:
        """The wait for the decode steps that the engine has already planned."""
        c = self.clients
        others_load = minimum(1, (c.count - 1) * c.decode_steps / (c.decode_steps + self._lag))
        others_run = (1 - self._groups ** (1 - c.count)) * others_load
        lag_s = maximum(0, self._lag - 2.3 * batches_ahead) * self.decode_s
        wait_s = where(c.queued, 0, others_run * maximum(0, lag_s - c.front_end_s))
        return named("waiting_s", wait_s, "s")

    def _stall_s(self, prompt_s: Sym, round_prefill_s: Sym) -> Sym:
        """The time that other clients' prefills add to each of a request's decode steps."""
        c, group_s = self.clients, round_prefill_s / self._groups
        # The rest of its own group stalls a request once, so short answers pay more per token.
        once_s = c.burst_s - c.burst_ttft_s + (c.rounds - 1) * maximum(0, group_s - prompt_s)
        others_s = (c.rounds - 1) * maximum(0, round_prefill_s - maximum(group_s, prompt_s))
        return (once_s / self._harmonic_steps + others_s / maximum(0.5, c.decode_steps)) / c.rounds

    @cached_property
    def _harmonic_steps(self) -> Sym:
        """The harmonic mean of the decode steps, over the answers that have any."""
        c = self.clients
        most = maximum(1, c.longest_output - 1)
        least = minimum(most, maximum(0.5, c.min_ratio * c.longest_output - 1))
        tokens = where(most - least > 1e-3, (most - least) / log(most / least), most)
        return maximum(1, tokens * where(c.output > 1.001, c.decode_steps / (c.output - 1), 1))
