"""The steps that make up a question: one decode step, or all the chunks of some prompts."""

from __future__ import annotations

from rooflab.formula import Frame, Num, Sym, ceil, maximum, minimum, named, sqrt, where
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.system.step_tokens import step

Schedule = list[tuple[Num, Frame]]


def prefill_chunks(
    *, prompts: Sym, length: Sym, when: Num = 1, chunk: Sym = CHUNK, **beside: Num
) -> Schedule:
    """Some prompts, cut into chunks of the engine's budget.

    Short prompts share chunks. A long prompt's chunks grow dearer as its prefix grows: the m
    full ones are priced at two positions (Gauss's rule, exact for a cost that is cubic in the
    position), and the last one exactly. Positions keep the number of query-key pairs exact.
    `beside` is the rest of each step: its `busy_ranks`, and any sequences that decode in it.
    """
    tokens = prompts * length
    full = named("full_chunks", ceil(tokens / chunk) - 1)
    rest = named("last_chunk_tokens", tokens - full * chunk)
    short = length <= chunk

    new = minimum(length, chunk)
    last_new = where(short, length, rest)
    pairs = prompts * length * (length + 1) / 2 - rest * (length - (rest - 1) / 2)
    mean_past = where(
        short, 0, named("mean_prefix", maximum(0, pairs / (full * chunk) - (chunk + 1) / 2))
    )
    positions = 2 * mean_past / chunk + 1
    spread = where(
        short, 0, named("prefix_spread", minimum(mean_past, chunk * sqrt((positions**2 - 1) / 12)))
    )

    def full_chunk(past: Sym) -> Frame:
        ending = where(short, chunk / length, (prompts - 1) / full)
        return step(
            prefill_seqs=chunk / new,
            prefill_new=new,
            prefill_past=past,
            prompts_ending=ending,
            **beside,
        )

    last = step(
        prefill_seqs=rest / last_new,
        prefill_new=last_new,
        prefill_past=length - last_new,
        prompts_ending=rest / last_new,
        **beside,
    )
    return [
        (where(when, where(short, full, full / 2), 0), full_chunk(mean_past - spread)),
        (where(when, where(short, 0, full / 2), 0), full_chunk(mean_past + spread)),
        (where(when, 1, 0), last),
    ]


def mean_prefill_step(*, tokens: Sym, length: Sym, **beside: Num) -> Schedule:
    """One step of `tokens` from prompts of some length, at the mean over its places in them."""
    new = minimum(length, tokens)
    past = (length - new) / 2
    spread = named("prefix_spread", minimum(past, sqrt((length**2 - new**2) / 12)))

    def at_place(place: Sym) -> Frame:
        return step(
            prefill_seqs=tokens / new,
            prefill_new=new,
            prefill_past=place,
            prompts_ending=tokens / length,
            **beside,
        )

    cut = length > tokens
    return [(where(cut, 0.5, 1), at_place(past - spread)), (cut / 2, at_place(past + spread))]
