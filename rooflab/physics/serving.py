"""A closed-loop benchmark: `concurrency` clients, each sending again as soon as it is answered.

All clients start together. If lengths or accepted drafts vary, or the engine decodes while it
prefills, they drift apart, and each prompt then stalls everyone else once. Otherwise they stay in
step: they prefill together and decode together, round after round. Clients that the cache cannot
hold wait their turn.
"""

from __future__ import annotations

from rooflab.formula import (
    Frame,
    Num,
    Sym,
    at,
    ceil,
    exp,
    floor,
    maximum,
    minimum,
    mix,
    named,
    total,
    variable,
    where,
)
from rooflab.physics import load, memory, speculation, step, uncertainty
from rooflab.physics.engine import CHUNK, PREFILL_BUDGET
from rooflab.physics.inputs import MODEL, SERVING
from rooflab.physics.kernels.family import Family, Parameter, factor, seconds, share
from rooflab.physics.layout import DP, GPUS, HAS_EXPERTS, PP
from rooflab.physics.levels import BASES, CHOSEN, Level, counts
from rooflab.physics.rules import remark
from rooflab.physics.schedule import Schedule, prefill_chunks
from rooflab.physics.sizing import BEFORE_LOADING, MEASURES
from rooflab.physics.speculation import ACCEPT_LENGTH, DRAFTS, PREFILL_STEP_S
from rooflab.physics.stages import least_on_a_stage

SCHEDULER = Family(
    "scheduler",
    request_overhead=seconds(10e-3, high=0.2),
    tokenise_s=seconds(2e-6),
    # Steps already queued on the GPU when a request arrives, and before its token is returned.
    decode_steps_waited=Parameter(1.5, 0.1, 6),
    prefill_steps_waited=factor(0.7, high=6),
    # These three shape the schedule, which all bases share.
    wave_share=share(0.2),
    ranks_aligned=share(0.3),
    waves_waited=factor(0.7, high=3),
    # The opening burst also meets cold caches and a busy front end.
    burst_weight=Parameter(1.2, 1, 3),
)

ISL, OSL, CONCURRENCY, MIN_RATIO, ROUNDS = (
    SERVING[name].value for name in ("isl", "osl", "concurrency", "min_length_ratio", "rounds")
)
PROMPT = named("mean_prompt", maximum(1, ISL * (1 + MIN_RATIO) / 2))
OUTPUT = named("mean_output", maximum(1, OSL * (1 + MIN_RATIO) / 2))
_mode = SERVING["prefill_mode"].value
MIXES = where(_mode, _mode.eq(2), variable("mixes_prefill"))
_ALIKE = MIN_RATIO.eq(1) & speculation.STEADY
IN_STEP = _ALIKE & ~MIXES


_MAX_REQUESTS = SERVING["max_requests"].value
_LIMIT = where(_MAX_REQUESTS, maximum(1, floor(_MAX_REQUESTS / DP)), 0)
_CACHE = speculation.CACHE


def _launched(value: Sym, *, batch: Num = 1, context: Num = ISL + OSL) -> Sym:
    """A figure of the memory of a server that must take this benchmark's longest request."""
    return at(value, batch=batch, context=context, longest_request=ISL + OSL, request_limit=_LIMIT)


# Requests that have drifted apart are on average half way through their output, unless the engine
# sets all of it aside on admission. Equal ones that only their accepted drafts part still end
# their first round together.
_whole = variable("reserves_output") | (MIN_RATIO.eq(1) & ~MIXES)
SEATS = named(
    "seats_per_rank",
    floor(_launched(_CACHE.seats, context=PROMPT + where(_whole, OUTPUT, OUTPUT / 2))),
)
"""How many requests one attention-DP rank can hold."""
FITS = _launched(_CACHE.holds_one)
_CLIENTS = named("clients_per_rank", ceil(CONCURRENCY / DP))
_RUNNING = named(
    "running_per_rank",
    minimum(_CLIENTS, where(FITS, SEATS, _CLIENTS), where(_LIMIT, _LIMIT, _CLIENTS)),
)
RUNNING = named("running", minimum(CONCURRENCY, _RUNNING * DP))
_SEQS = named("micro_batch", ceil(_RUNNING / PP))
_BUSY_RANKS = RUNNING / _RUNNING
_DECODING = {"decode_seqs": _SEQS, "decode_context": PROMPT + OUTPUT / 2, "drafts": DRAFTS}
_DECODE_STEP: Schedule = [(1, load.step(busy_ranks=_BUSY_RANKS, **_DECODING))]


def _fitted(name: str) -> Sym:
    """A cost that only the modeled basis pays."""
    return where(counts(Level.ENGINE_OVERHEAD), SCHEDULER(name), 0)


def _steps(schedule: Schedule) -> Sym:
    return total(weight for weight, _ in schedule)


CYCLE = {name: mix(value, _DECODE_STEP) for name, value in speculation.CYCLE.items()}
_MODEL_STEP_S = where(
    speculation.ON, CYCLE["verify_s"], named("decode_step_s", mix(step.STEP_S, _DECODE_STEP), "s")
)
_CYCLE_S = where(speculation.ON, named("cycle_s", total(CYCLE.values()), "s"), _MODEL_STEP_S)


def _over_accepted(value: Sym) -> Sym:
    return where(speculation.ON, value / ACCEPT_LENGTH, value)


DECODE_S = where(
    speculation.ON, named("decode_step_s", _CYCLE_S / ACCEPT_LENGTH, "s"), _MODEL_STEP_S
)
"""For each token emitted."""
ALL_DECODING_S = DECODE_S
"""The same where every running request decodes, as on a worker that never prefills."""

# Apart: prompts arrive at random. Ranks that share experts run in lockstep, so a prompt on any
# of them stalls all, and prompts that arrive during one step share the next.
_ranks = where(HAS_EXPERTS, _BUSY_RANKS, 1)
_arrivals = named("arrivals_per_step", _SEQS / _over_accepted(OUTPUT))
_by_chance = _arrivals / (1 - exp(-_arrivals))
# Equal lengths keep together some of the prompts that the opening burst put in one chunk.
_in_wave = _ALIKE * SCHEDULER("wave_share") * CHUNK / PROMPT
_together = named("prompts_per_prefill", maximum(1, minimum(_SEQS, maximum(_by_chance, _in_wave))))
_ranks_by_chance = _arrivals * _ranks / (1 - exp(-_arrivals * _ranks)) / _by_chance
# Engines hold prompts back for a few steps, so that ranks prefill at the same time.
_aligned = 1 + SCHEDULER("ranks_aligned") * (_ranks - 1)
_prefilling = named("ranks_prefilling", maximum(_ranks_by_chance, _aligned))
_prefills = named("prefills_per_step", _arrivals * _ranks / (_together * _prefilling))
_ONE = prefill_chunks(
    prompts=_together,
    length=PROMPT,
    busy_ranks=_prefilling,
    **{**_DECODING, "decode_seqs": where(MIXES, _SEQS - _together, 0)},
)
PREFILL_S = named("prefill_s", mix(PREFILL_STEP_S, _ONE), "s")
_others = named("share_from_others", 1 - _together * _prefilling / (_SEQS * _ranks))
# Where decoding goes on during a prefill, its steps are not lost.
_lost_s = maximum(
    0, PREFILL_S - where(MIXES, minimum(_steps(_ONE), 1 / _prefills) * _MODEL_STEP_S, 0)
)
_apart_stall_s = _over_accepted(_prefills * _others * named("lost_per_prefill_s", _lost_s, "s"))

# Together: in the opening burst, and in every round for clients that stay in step.
_ALL = prefill_chunks(prompts=_SEQS, length=PROMPT, busy_ranks=_BUSY_RANKS)
_burst_s = named("burst_s", mix(PREFILL_STEP_S, _ALL), "s")
_waves = named("prefill_waves", maximum(1, minimum(_SEQS, _SEQS * PROMPT / CHUNK)))
# A wave's tokens may go out only once the next wave has been through, so half becomes a bit more.
_late = SCHEDULER("waves_waited") * (1 - 1 / _waves)
_burst_ttft_s = named(
    "burst_ttft_s", _burst_s * minimum(1, ((_waves + 1) / 2 + _late) / _waves), "s"
)

_in_step_stall_s = (_burst_s - _burst_ttft_s) / maximum(1, OUTPUT - 1)
# Each opening burst is one round's prefills, so only the other rounds' come at random.
_drifting_stall_s = (_in_step_stall_s + (ROUNDS - 1) * _apart_stall_s) / ROUNDS
STALL_S = named("stall_s", where(IN_STEP, _in_step_stall_s, _drifting_stall_s), "s")
TPOT_S = named("tpot_s", DECODE_S + STALL_S, "s")

_chunk_s = PREFILL_S / _steps(_ONE)
_behind_s = _fitted("decode_steps_waited") * _CYCLE_S + _fitted("prefill_steps_waited") * _chunk_s
_opening_s = maximum(0, _burst_ttft_s - PREFILL_S) / ROUNDS
_apart_ttft_s = (
    named("waiting_s", _others * _behind_s, "s")
    + PREFILL_S
    + named("burst_wait_s", _opening_s * maximum(1, _fitted("burst_weight")), "s")
)
_SERVED_S = named(
    "first_token_s",
    named("front_end_s", _fitted("request_overhead") + _fitted("tokenise_s") * PROMPT, "s")
    + where(IN_STEP, _burst_ttft_s, _apart_ttft_s),
    "s",
)
# By Little's law, each seat serves its share of the clients in turn. The first round waits less.
_held_s = named(
    "seat_time_s", where(IN_STEP, _burst_ttft_s, PREFILL_S) + (OUTPUT - 1) * TPOT_S, "s"
)
_turns = CONCURRENCY / RUNNING
QUEUE_S = named("queue_s", (_turns - 1) * _held_s * (1 - 1 / (2 * ROUNDS)), "s")
TTFT_S = named("ttft_s", _SERVED_S + QUEUE_S, "s")

_request_s = named("request_s", _SERVED_S + (OUTPUT - 1) * TPOT_S + (_turns - 1) * _held_s, "s")
GPU_S_PER_TOKEN = named("gpu_s_per_token", GPUS * _request_s / (CONCURRENCY * OUTPUT), "s")

_FRAMES = {
    basis: Frame.of(level=int(level), micro_batches=_RUNNING / _SEQS, context=PROMPT)
    for basis, level in BASES.items()
}


def on_basis(value: Sym, basis: str = "") -> Sym:
    """A figure on a basis, or on the chosen one."""
    return mix(
        value, [(1, _FRAMES[basis])] if basis else list(zip(CHOSEN, _FRAMES.values(), strict=True))
    )


HEADLINE = {
    "tpot_s": on_basis(TPOT_S),
    "ttft_s": on_basis(TTFT_S),
    "tokens_per_s_per_user": 1 / on_basis(TPOT_S),
    "tokens_per_s_per_gpu": 1 / on_basis(GPU_S_PER_TOKEN),
    "decode_step_s": on_basis(DECODE_S),
    "stall_s": on_basis(STALL_S),
    "prefill_s": on_basis(PREFILL_S),
    "queue_s": on_basis(QUEUE_S),
    **{name: on_basis(where(speculation.ON, value, 0)) for name, value in CYCLE.items()},
    "accept_length": ACCEPT_LENGTH,
    "running": RUNNING,
    "max_running": SEATS * DP,
    "gpus": GPUS,
}


def _range(measured_on: str, value: Sym) -> tuple[Sym, Sym]:
    index = uncertainty.RANGES.index(measured_on)
    return uncertainty.time_range(index, on_basis(value, "modeled"), on_basis(value, "ideal"))


RANGES = {
    "tpot_s": _range("tpot", TPOT_S),
    "ttft_s": _range("ttft", TTFT_S),
    "tokens_per_s_per_user": uncertainty.rate_range(1, _range("tpot", TPOT_S)),
    "tokens_per_s_per_gpu": uncertainty.rate_range(1, _range("time_per_token", GPU_S_PER_TOKEN)),
}
EXTRAPOLATED = uncertainty.extrapolated(
    on_basis(mix(step.BORROWED_S, _DECODE_STEP) / _MODEL_STEP_S, "modeled")
)


def _running(value: Sym) -> Sym:
    return _launched(value, batch=RUNNING)


FRACTION = _running(_CACHE.fraction)
# A default that the engine derives moves with its release and our other flags, so it is passed.
_passed = variable("memory_fraction") | BEFORE_LOADING | (_running(_CACHE.tight) & ~MEASURES)
SETTINGS = {
    "memory_fraction": where(_passed, FRACTION, 0),
    "prefill_budget": PREFILL_BUDGET,
    "running_per_rank": where(_LIMIT, _LIMIT, _RUNNING),
    # Windows and state do not grow, so a request that is longer takes at most in proportion.
    "cache_tokens": floor((ISL + OSL) * _running(least_on_a_stage(_CACHE.room / _CACHE.each))),
}
"""What a server is launched with, for these figures to hold. A fraction of 0 is the default."""

_limit = variable("spec_max_running")
_slots = variable("state_slots")
_state_caps = FITS & (_slots > 1) & (at(memory.STATE_PER_SEQ, context=1) > 0)
_max_context = MODEL["max_context"].value
FINDINGS = [
    ("", remark("no_seat", ~FITS)),
    ("", remark("queueing", FITS & (RUNNING < CONCURRENCY), running=RUNNING, clients=CONCURRENCY)),
    ("", remark("state_slots", _state_caps, slots=_slots)),
    ("", remark("in_step", IN_STEP & (_SEQS > 1))),
    ("", remark("past_max_context", ISL + OSL > _max_context, most=_max_context)),
    *(
        ("", remark(f.code, _running(f.when), **{n: _running(x) for n, x in f.values.items()}))
        for f in _CACHE.findings(FITS)
    ),
    *(("", finding) for finding in speculation.FINDINGS),
    ("", remark("spec_running_limit", speculation.ON & _limit & (_limit < RUNNING), most=_limit)),
]
