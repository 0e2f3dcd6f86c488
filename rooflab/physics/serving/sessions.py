"""Multi-turn sessions: their cache, where each turn finds its prefix, and its time to first token.

A session that ends is replaced at once. Each stays on one attention-DP rank, and a turn is timed
alone on an idle server. Lower tiers are written through, so each also holds what is above it.
"""

from __future__ import annotations

from rooflab.formula import (
    Frame,
    Num,
    Sym,
    at,
    ceil,
    maximum,
    minimum,
    mix,
    named,
    sqrt,
    total,
    variable,
    where,
)
from rooflab.physics.blocks import Block
from rooflab.physics.inference import memory, step
from rooflab.physics.inference.chunking import CHUNK
from rooflab.physics.inference.schedule import Schedule
from rooflab.physics.inference.size import SIZE, unsharded
from rooflab.physics.inference.stages import max_over_stages, over_layers
from rooflab.physics.serving.benchmark import CACHED_TOKEN_S, FRONT_END_S, TOKENISE_S
from rooflab.physics.serving.prefix_cache import PAUSES, hit_share
from rooflab.physics.system import step_tokens, uncertainty
from rooflab.physics.system.engine_defaults import CAPACITY, GRAPH_CAP
from rooflab.physics.system.inputs import CONTEXT, MAX_BATCH, MODEL, Input
from rooflab.physics.system.layout import DP
from rooflab.physics.system.levels import BASES, BASIS_CHOSEN, Level, counts
from rooflab.physics.system.rules import remark

INPUTS = {
    entry.name: entry
    for entry in (
        Input("sessions", 128, high=MAX_BATCH, slider=(1, 4096)),
        Input("session_turns", 33, low=2, high=256, slider=(2, 256)),
        Input("first_prompt", 12288, high=2**22, unit="tokens", slider=(256, 2**17)),
        Input("turn_tokens", 1920, high=2**15, unit="tokens", slider=(16, 2**14)),
        PAUSES,
        Input("host_ratio", 2, low=0, high=1000, whole=False, slider=(0, 16, 0.5)),
        Input("remote_gb", 1000, low=0, high=10**7, slider=(0, 16000, 250)),
        Input("reply_tokens", 320, high=2**14, unit="tokens"),
        Input("shared_prefix", 1024, low=0, high=2**22, unit="tokens"),
        Input("state_interval", 256, low=0, high=2**20, unit="tokens"),
        Input("host_gb_s", 0, low=0, high=10**4),
    )
}
SESSIONS, TURNS, FIRST, ADDED, _, HOST_RATIO, REMOTE_GB, REPLY, _SHARED, _INTERVAL, _HOST_GB_S = (
    entry.value for entry in INPUTS.values()
)
TURN = variable("turn_number")
COPY_EFFICIENCY = 50 / 64
"""vLLM reports about 50 GB/s over PCIe 5. The same share of a NIC's rate is assumed."""


def growing(block: Block) -> Sym:
    return where(block.cache_per_token, block.cache_bytes, 0)


def windowed(block: Block) -> Sym:
    return where(block.cache_per_token, 0, block.cache_bytes)


CACHE_PARTS = {
    "growing": named("growing_bytes", over_layers(growing, "B"), "B"),
    "window": named("window_bytes", over_layers(windowed, "B"), "B"),
    "state": memory.STATE_PER_SEQ,
}
"""The cache of one sequence of `context` tokens."""


def _entry(length: Num, shared: Num = 0) -> Sym:
    """A cached prefix holds its own tokens' KV, and the windows and the state at its end."""
    unshared = at(CACHE_PARTS["growing"], context=length - shared)
    return unshared + at(CACHE_PARTS["window"], context=length) + CACHE_PARTS["state"]


def _prompt(turn: Num) -> Sym:
    return FIRST + (turn - 1) * named("growth_per_turn", ADDED + REPLY)


LAST_CONTEXT = named("last_context", _prompt(TURNS) + REPLY)
_MEAN_CONTEXT = named("mean_paused_context", _prompt(TURNS / 2) + REPLY)
_room = at(memory.CACHE_ROOM, batch=minimum(SESSIONS, GRAPH_CAP * DP), context=LAST_CONTEXT)
POOL = named("pool_bytes", maximum(0, CAPACITY - max_over_stages(CAPACITY - _room)), "B")
SESSION_BYTES = named("session_bytes", max_over_stages(_entry(LAST_CONTEXT)), "B")
FITS = SESSION_BYTES <= POOL

# Every session uses the shared prefix, so it is never the least recently used.
_offered = minimum(_SHARED, FIRST - 1)
SHARED = named("shared_tokens", where(max_over_stages(_entry(_offered)) <= POOL, _offered, 0))
HAS_STATE = SIZE["state_bytes_per_sequence"] > 0
# State is saved at the prompt's end and at intervals of the reply. What follows is run again.
_RECOMPUTED = named(
    "recomputed_tokens", where(HAS_STATE, where(_INTERVAL, REPLY % _INTERVAL, REPLY), 0)
)


def _hit_share(capacity: Sym, *, remote: bool = False) -> Sym:
    """The share of returning turns that hit in a tier of some capacity.

    A remote store holds one copy of every rank's sessions. The other tiers hold one GPU's part.
    """
    held = unsharded if remote else max_over_stages
    sessions = SESSIONS if remote else named("sessions_per_rank", maximum(1, SESSIONS / DP))
    mean, last = (held(_entry(length, SHARED)) for length in (_MEAN_CONTEXT, LAST_CONTEXT))
    pinned = named("shared_prefix_bytes", where(SHARED, held(_entry(SHARED)), 0), "B")
    return hit_share(
        capacity=named("tier_bytes", maximum(0, capacity - pinned), "B"),
        paused=named("paused_bytes", sessions * (TURNS - 1) / TURNS * mean, "B"),
        # A model with no cache at all still leaves the lifetime finite.
        finished=named("finished_bytes", sessions / TURNS * maximum(1, last), "B"),
    )


CAPACITIES = {"hbm": POOL, "host": HOST_RATIO * POOL, "remote": REMOTE_GB * 1e9}
_in_hbm = named("hit_in_hbm", _hit_share(POOL))
_up_to_host = named("hit_up_to_host", maximum(_in_hbm, _hit_share(CAPACITIES["host"])))
_up_to_remote = named(
    "hit_up_to_remote", maximum(_up_to_host, _hit_share(CAPACITIES["remote"], remote=True))
)
TURN_SHARES = {
    "hbm": _in_hbm,
    "host": _up_to_host - _in_hbm,
    "remote": _up_to_remote - _up_to_host,
    "miss": 1 - _up_to_remote,
}
"""The share of returning turns that each tier serves."""

_mean_prompt = named("mean_turn_prompt", _prompt((TURNS + 1) / 2))
_shared_share = named("shared_share", SHARED / _mean_prompt)
_session_share = named(
    "session_prefix_share",
    (TURNS - 1) / TURNS * (_MEAN_CONTEXT - _RECOMPUTED - SHARED) / _mean_prompt,
)
HIT_RATE = named("prefix_hit_rate", _shared_share + _session_share * _up_to_remote)
BEST_HIT_RATE = _shared_share + _session_share
TOKEN_SHARES = {
    "hbm": _shared_share + _session_share * TURN_SHARES["hbm"],
    "host": _session_share * TURN_SHARES["host"],
    "remote": _session_share * TURN_SHARES["remote"],
    "miss": 1 - HIT_RATE,
}
"""The share of all prompt tokens that each tier serves."""


def _prefill_after_prefix(past: Num, length: Sym) -> Sym:
    """One prompt's prefill after a cached prefix, in chunks as `prefill_chunks` cuts them."""
    full = named("full_chunks", ceil((length - past) / CHUNK) - 1)
    middle = past + CHUNK * (full - 1) / 2
    spread = CHUNK * sqrt(maximum(0, full**2 - 1) / 12)
    rest = named("last_chunk_tokens", length - past - full * CHUNK)
    chunks: Schedule = [
        *(
            (full / 2, step_tokens.step(prefill_seqs=1, prefill_new=CHUNK, prefill_past=position))
            for position in (middle - spread, middle + spread)
        ),
        (
            1,
            step_tokens.step(
                prefill_seqs=1, prefill_new=rest, prefill_past=length - rest, prompts_ending=1
            ),
        ),
    ]
    return at(mix(step.STEP_S, chunks), context=length)


_host_rate = where(_HOST_GB_S, _HOST_GB_S * 1e9, variable("pcie_bytes_per_s"))
RATES = {"host": _host_rate, "remote": minimum(_host_rate, variable("nic_bytes_per_s"))}


def _load_s(tier: str, length: Sym, shared: Num = 0) -> Sym:
    """The time to load a prefix from a tier. Each GPU loads its own part over its own link."""
    share = named("copy_efficiency", where(counts(Level.EFFICIENCY), COPY_EFFICIENCY, 1))
    moved = named("loaded_bytes", max_over_stages(_entry(length, shared)), "B")
    return named("prefix_load_s", moved / (named("tier_rate", RATES[tier], "B/s") * share), "s")


_PROMPT = named("turn_prompt", _prompt(TURN))
_CACHED = named("reused_tokens", where(TURN > 1, _PROMPT - ADDED - _RECOMPUTED, SHARED))
_hit_s = named("new_tokens_s", _prefill_after_prefix(_CACHED, _PROMPT), "s")
_front_s = named(
    "front_end_s",
    FRONT_END_S + TOKENISE_S * _PROMPT + CACHED_TOKEN_S * _CACHED,
    "s",
)


def _after_load(tier: str) -> Sym:
    """At best, each layer's cache arrives while the layers before it compute."""
    load_s = where(TURN > 1, _load_s(tier, _CACHED, SHARED), 0)
    return where(counts(Level.SERIALISATION), load_s + _hit_s, maximum(load_s, _hit_s))


TTFT_S = {
    tier: named(f"{tier}_ttft_s", _front_s + seconds, "s")
    for tier, seconds in {
        "hbm": _hit_s,
        "host": _after_load("host"),
        "remote": _after_load("remote"),
        "miss": named("recompute_prefix_s", _prefill_after_prefix(SHARED, _PROMPT), "s"),
    }.items()
}
"""The TTFT of turn `turn_number`, by the tier in which it finds its prefix."""
MEAN_TTFT_S = total(named("turn_share", TURN_SHARES[tier]) * TTFT_S[tier] for tier in TURN_SHARES)

RESTORE_S = {
    **{tier: _load_s(tier, CONTEXT) for tier in RATES},
    "miss": _prefill_after_prefix(0, CONTEXT),
}
"""The time to get back a prefix of `context` tokens."""

_FRAMES = {basis: Frame.of(level=int(level), micro_batches=1) for basis, level in BASES.items()}


def on_basis(value: Sym, basis: str = "") -> Sym:
    """A time on the given basis, or by default on the chosen one."""
    chosen = list(zip(BASIS_CHOSEN, _FRAMES.values(), strict=True))
    return mix(value, [(1, _FRAMES[basis])] if basis else chosen)


def last_turn(value: Sym, basis: str = "") -> Sym:
    return at(on_basis(value, basis), turn_number=TURNS)


def ttft_range(value: Sym) -> tuple[Sym, Sym]:
    times = (last_turn(value, basis) for basis in ("modeled", "ideal"))
    wide = uncertainty.unmeasured(EXTRAPOLATED)
    return uncertainty.time_range(uncertainty.RANGES.index("ttft"), *times, wide=wide)


_one_step = step_tokens.step(prefill_seqs=1, prefill_new=minimum(ADDED, CHUNK), prefill_past=FIRST)
EXTRAPOLATED = uncertainty.extrapolated(
    on_basis(at(mix(step.UNMEASURED_S / step.STEP_S, [(1, _one_step)]), context=FIRST), "modeled")
)

_max_context = MODEL["max_context"].value
FINDINGS = [
    remark("session_too_long", ~FITS, context=LAST_CONTEXT),
    remark("past_max_context", LAST_CONTEXT > _max_context, most=_max_context),
    remark("shared_prefix_cut", _SHARED >= FIRST, most=_offered),
    remark("host_no_larger", (HOST_RATIO > 0) & (HOST_RATIO <= 1)),
    remark("state_redone", _RECOMPUTED > 0, tokens=_RECOMPUTED),
    remark("equal_pauses", PAUSES.equals("equal")),
    remark("few_sessions", FITS & ((SESSIONS < 32 * DP) | (POOL < 8 * SESSION_BYTES))),
]
