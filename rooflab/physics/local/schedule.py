"""The passes that make up a question, and the speeds that llama-bench would report."""

from __future__ import annotations

from rooflab.formula import Frame, Num, Sym, ceil, minimum, mix, named, sqrt, where
from rooflab.physics.inference.schedule import Schedule
from rooflab.physics.local import step
from rooflab.physics.local.inputs import RUN
from rooflab.physics.local.machine import BANDWIDTH, CACHE_CODE
from rooflab.physics.system import step_tokens
from rooflab.physics.system.inputs import BATCH
from rooflab.physics.system.levels import Level

UBATCH = RUN["ubatch"].value


def at_level(level: Level) -> Frame:
    return Frame.of(
        level=int(min(level, Level.IMBALANCE)),
        overheads=level is Level.ENGINE_OVERHEAD,
        kv=CACHE_CODE,
        hbm_bytes_per_s=BANDWIDTH,
    )


def _pass(passes: Num, **tokens: Num) -> Frame:
    return Frame.of(**step_tokens.step(**tokens).bindings, passes=passes)


def decode(context: Num, when: Num = 1) -> Schedule:
    return [(when, _pass(1, decode_seqs=BATCH, decode_context=context))]


def prefill(length: Num, cached: Num, when: Num = 1) -> Schedule:
    """Prompts in equal passes of up to `ubatch` tokens, priced at two positions (Gauss's rule)."""
    passes = named("passes", ceil(BATCH * length / UBATCH))
    tokens = named("pass_tokens", BATCH * length / passes)
    new = minimum(length, tokens)
    middle = cached + (length - new) / 2
    spread = named("prefix_spread", minimum((length - new) / 2, sqrt((length**2 - new**2) / 12)))

    def at_place(past: Sym) -> Frame:
        return _pass(
            passes,
            prefill_seqs=tokens / new,
            prefill_new=new,
            prefill_past=past,
            prompts_ending=BATCH / passes,
        )

    cut = length > new
    return [
        (where(when, where(cut, passes / 2, passes), 0), at_place(middle - spread)),
        (where(when, where(cut, passes / 2, 0), 0), at_place(middle + spread)),
    ]


def seconds(schedule: Schedule, level: Level = Level.ENGINE_OVERHEAD) -> Sym:
    return mix(mix(step.STEP_S, schedule), [(1, at_level(level))])


def bench_rate(
    *, prefills: Num, tokens: Num, cached: Num, level: Level = Level.ENGINE_OVERHEAD
) -> Sym:
    """Tokens per second over the whole batch, for `tokens` of each sequence after `cached`.

    The context grows while tokens are generated, so a decode step sees the mean of it.
    """
    decodes = where(prefills, 0, tokens)
    schedule = [*decode(cached + (tokens + 1) / 2, decodes), *prefill(tokens, cached, prefills)]
    return BATCH * tokens / seconds(schedule, level)
