"""The steps that make up a question: one decode step, or all the chunks of some prompts."""

from __future__ import annotations

from rooflab.formula import Frame, Num, Sym, ceil, maximum, minimum, named, sqrt, where
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.system.layout import PP
from rooflab.physics.system.step_tokens import step

Schedule = list[tuple[Num, Frame]]


def prefill_chunks(
    *,
    prompts: Num,
    length: Sym,
    when: Num = 1,
    chunk: Sym = CHUNK,
    in_flight: Num = PP,
    **rest_of_step: Num,
) -> Schedule:
    """The steps that prefill some prompts, in chunks of the engine's budget.

    Short prompts share chunks. A long prompt's chunks get slower as its prefix grows. Its full
    chunks are priced at two positions (Gauss's rule, which is exact for a cost that is cubic in the
    position), and its last chunk exactly. The positions keep the number of query-key pairs exact.
    `rest_of_step` gives each step's `busy_ranks` and any sequences that decode in it.

    In a pipeline a chunk follows the one before it into the first stage, so a full chunk is priced
    with every stage busy. Its weight is the share of that time which the `in_flight` micro-batches
    take. The last chunk passes through all the stages, behind the one before it.
    """
    tokens = prompts * length
    full = named("full_chunks", ceil(tokens / chunk) - 1)
    rest = named("last_chunk_tokens", tokens - full * chunk)
    short = length <= chunk
    prefix = _prefix_of_full_chunks(prompts, length, chunk, full, rest)
    mean_past, spread = (where(short, 0, value) for value in prefix)

    def one_chunk(size: Sym, new: Sym, past: Sym, ending: Sym) -> Frame:
        pieces = {"prefill_seqs": size / new, "prefill_new": new, "prefill_past": past}
        return step(**pieces, prompts_ending=ending, **rest_of_step)

    new, ending = minimum(length, chunk), where(short, chunk / length, (prompts - 1) / full)
    early, late = (
        Frame.of(**one_chunk(chunk, new, past, ending).bindings, micro_batches=PP)
        for past in (mean_past - spread, mean_past + spread)
    )
    draining = (PP - in_flight) * minimum(full, 1 - rest / chunk)
    timed = where(
        PP > in_flight, named("overlapped_chunks", (full * in_flight + draining) / PP), full
    )
    last_new = where(short, length, rest)
    last = one_chunk(rest, last_new, length - last_new, rest / last_new)
    return [
        (where(when, where(short, timed, timed / 2), 0), early),
        (where(when, where(short, 0, timed / 2), 0), late),
        (where(when, 1, 0), last),
    ]


def _prefix_of_full_chunks(
    prompts: Num, length: Sym, chunk: Sym, full: Sym, rest: Sym
) -> tuple[Sym, Sym]:
    """The mean and the standard deviation of their cached prefix, where prompts span chunks."""
    pairs = prompts * length * (length + 1) / 2 - rest * (length - (rest - 1) / 2)
    mean = named("mean_prefix", maximum(0, pairs / (full * chunk) - (chunk + 1) / 2))
    positions = 2 * mean / chunk + 1
    return mean, named("prefix_spread", minimum(mean, chunk * sqrt((positions**2 - 1) / 12)))


def mean_prefill_step(*, tokens: Sym, length: Sym, **rest_of_step: Num) -> Schedule:
    """One step of `tokens` from prompts of some length, averaged over its positions in them."""
    new = minimum(length, tokens)
    past = (length - new) / 2
    spread = named("prefix_spread", minimum(past, sqrt((length**2 - new**2) / 12)))

    def at_place(place: Sym) -> Frame:
        return step(
            prefill_seqs=tokens / new,
            prefill_new=new,
            prefill_past=place,
            prompts_ending=tokens / length,
            **rest_of_step,
        )

    cut = length > tokens
    return [(where(cut, 0.5, 1), at_place(past - spread)), (cut / 2, at_place(past + spread))]
