"""An engine that decodes in every step, and fills what is left of its chunk with prompts.

A client's round is its lag, any wait for a free chunk, its own prefill and its decode steps. The
prompts of a round fall within a window of steps, which starts as the initial burst and widens as
lengths vary. Once they need more chunks than a round has steps, every step is full.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rooflab.formula import Num, Sym, exp, maximum, minimum, named, sqrt, where
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.serving.closed_loop.clients import Clients, Round, clamp, round_up


@dataclass(frozen=True)
class Mixed:
    clients: Clients
    decode_s: Sym

    @cached_property
    def _chunks_per_round(self) -> Sym:
        """The full steps that a round's prompts would take."""
        return self.clients.count * self.clients.chunks / self.clients.lanes

    @cached_property
    def _burst_length(self) -> Sym:
        """The initial burst's steps in later rounds, as prompts that arrive together merge."""
        c = self.clients
        joined = 1.5 * c.typical_round * maximum(0, c.front_end_s / self.decode_s - 0.75)
        return maximum(round_up(c.per_lane * c.chunks), c.burst_steps - joined)

    def _spread_over(self, lag: Num) -> Sym:
        return sqrt(self._burst_length**2 + self.clients.spread(0.7 * lag) ** 2)

    @cached_property
    def _lag(self) -> Sym:
        """The steps between a client's requests.

        The front end takes fewer if they carry prompts.
        """
        c = self.clients
        rough = c.steps_ahead + 1.5
        window = minimum(c.decode_steps + c.prompt_steps + rough, self._spread_over(rough))
        window = maximum(window, self._burst_length)
        apart = 1 - (self._burst_length / window) ** 2
        filled = minimum(1, (self._burst_length + apart * (c.count - 1) * c.prompt_steps) / window)
        meets = filled * clamp(filled * (window - c.prompt_steps - 1.3 * c.decode_steps) / 2)
        lag = meets * c.lag(c.burst_s / c.burst_steps) + (1 - meets) * c.lag(self.decode_s)
        return named("lag_steps", where(c.queued, 0, lag))

    @cached_property
    def _unqueued_steps(self) -> Sym:
        """The steps of a round in which no prompt waits for another."""
        return self.clients.decode_steps + self.clients.prompt_steps + self._lag

    @cached_property
    def _randomness(self) -> Sym:
        """This is 0 while prompts keep the initial burst's order, and 1 once they are random."""
        return 1 - (self._burst_length / self._spread_over(self._lag)) ** 1.6

    @cached_property
    def _queue(self) -> Sym:
        """The steps of waiting for a chunk, in an M/D/1 queue that lengthens the window."""
        c = self.clients
        free = minimum(self._unqueued_steps, self._spread_over(self._lag)) - self._chunks_per_round
        chance = maximum(self._randomness, (1 - c.min_ratio) / 2) * (1 - 1 / c.count) ** (2 / 3)
        steps = (
            sqrt(free**2 + 2 * chance * c.chunks / c.lanes * self._chunks_per_round) - free
        ) / 2
        return named("queue_steps", steps)

    @cached_property
    def _cycle(self) -> Sym:
        """The steps from one request of a client to its next."""
        return named("round_steps", maximum(self._burst_length, self._unqueued_steps + self._queue))

    @cached_property
    def _window(self) -> Sym:
        """The steps of a round over which prompts arrive."""
        arriving = minimum(self._unqueued_steps, self._spread_over(self._lag))
        widened = minimum(self._cycle, arriving + self._queue * self._randomness)
        return named("window_steps", maximum(self._burst_length, widened))

    @cached_property
    def _others_window(self) -> Sym:
        return maximum(1e-6, self._window - self.clients.prompt_steps)

    @cached_property
    def _prefill_share(self) -> Sym:
        """The share of the window's other steps that carry another client's prompt."""
        c, steps = self.clients, self._others_window
        each = c.chunks / c.lanes
        rate = (c.count - 1) / steps
        by_chance = 1 - (1 - minimum(1, rate * each)) * exp(-0.9 * rate * (c.prompt_steps - each))
        in_burst = minimum(1, (self._burst_length - c.prompt_steps) / steps)
        return named("prefill_share", where(c.count > 1, maximum(in_burst, by_chance), 0))

    @cached_property
    def _prefill_steps(self) -> Sym:
        return self.clients.prompt_steps + self._prefill_share * self._others_window

    def _in_window(self, steps: Sym) -> Sym:
        """How many of the `steps` beside a client's prefill lie in the window, on average."""
        window, gap = self._others_window, maximum(0, self._cycle - self._window)

        def area(length: Sym) -> Sym:
            return maximum(0, length) ** 2 / 2

        outside = (
            area(steps) - area(steps - gap) - area(steps - window) + area(steps - gap - window)
        )
        return clamp(steps - outside / window, 0, window)

    @cached_property
    def _wait(self) -> Sym:
        return maximum(0, self._cycle - self.clients.decode_steps - self.clients.prompt_steps)

    @cached_property
    def busy(self) -> Sym:
        """The number of lanes that have a prompt, in a step that has any."""
        c = self.clients
        return clamp(c.count * c.prompt_steps / self._prefill_steps, 1, minimum(c.lanes, c.count))

    @cached_property
    def tokens(self) -> Sym:
        """The prompt tokens on the busiest lane, in the mean step that has a prompt."""
        c = self.clients
        return minimum(CHUNK, c.count * c.prompt / self._prefill_steps / self.busy)

    @cached_property
    def decoding(self) -> Sym:
        """The requests that decode in that step."""
        away = (self._in_window(self._wait) + self.clients.prompt_steps) / self._window
        return (self.clients.count - 1) * clamp(1 - away)

    def round(self, step_s: Sym) -> Round:
        """A request's times, given the time of the mean step that has a prompt."""
        c = self.clients
        prompt_s = where(c.count > 1, c.prompt_steps * step_s, c.burst_s)
        return Round(
            prefill_s=prompt_s,
            first_token_s=prompt_s + self._waiting_s(step_s),
            stall_s=self._stall_s(step_s) * (1 - self._unstalled_share),
            in_step=0,
        )

    def _waiting_s(self, step_s: Sym) -> Sym:
        """The wait for steps that are already planned, or full of other clients' prompts."""
        c = self.clients
        prefill_steps = self._prefill_share * self._in_window(self._wait)
        others_load = minimum(1, (c.count - 1) * (c.decode_steps + c.prompt_steps) / self._cycle)
        others_run = (1 - (self._others_window + 1) ** (1 - c.count)) * others_load
        lag_s = prefill_steps * step_s + (self._wait - prefill_steps) * self.decode_s
        wait_s = maximum(0, lag_s - where(c.queued, 0, c.front_end_s))
        return named("waiting_s", wait_s * maximum(others_run, minimum(1, prefill_steps)), "s")

    def _stall_s(self, step_s: Sym) -> Sym:
        """The time that other clients' prompts add to each of a request's decode steps."""
        c, steps = self.clients, self.clients.decode_steps
        # Where long prompts follow each other, a short answer overlaps only the first, cheap chunks
        # of the next one.
        in_a_row = (steps < c.prompt_steps - 1) & (self._prefill_share > 0.95) & c.lanes.eq(1)
        early_s = c.prefill_step_s(
            tokens=self.tokens, busy=self.busy, decoding=self.decoding, first=maximum(1, steps)
        )
        cost_ratio = where(in_a_row, minimum(1, early_s / step_s), 1)
        added_s = maximum(0, cost_ratio * step_s - self.decode_s)
        steady_s = self._prefill_share * self._in_window(steps) / steps * added_s
        # The first round overlaps the rest of the burst, and the last overlaps no later prompts.
        at_ends = minimum(1, steps / self._window) / c.rounds
        in_burst = minimum(0.5, (1 - c.burst_share) * c.burst_steps / steps)
        burst_s = in_burst * maximum(0, cost_ratio * c.burst_s / c.burst_steps - self.decode_s)
        return steady_s * (1 - at_ends) + burst_s * at_ends

    @cached_property
    def _unstalled_share(self) -> Sym:
        """An answer that is shorter than the lag may end before the next prompt is taken."""
        c, steps = self.clients, self.clients.decode_steps
        short = clamp((1.1 * self._lag - steps) / maximum(1, self._lag))
        has_gaps = clamp((self._cycle - self._chunks_per_round - 1) / 2)
        later_rounds = 1 - 1 / c.rounds
        # With equal lengths, two or three groups of clients then alternate, and each decodes while
        # the next is still on its way.
        ends_first = clamp(c.steps_ahead + 1 - steps) * clamp(c.steps_ahead + 2 - c.prompt_steps)
        alternates = ends_first * clamp(2 - self._burst_length / c.prompt_steps / 2)
        return where(
            c.min_ratio < 1, short * has_gaps * later_rounds / 2, alternates * later_rounds
        )
