"""What one call of a kernel takes beyond its usual time, once the order of its sums is fixed.

Nothing here is fitted: each is the usual kernel's own work, laid out on the SMs or links anew.
"""

from __future__ import annotations

from rooflab.formula import Num, Sym, at, ceil, const, maximum, minimum, named, where
from rooflab.physics.kernels import collectives
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.kernels.work import HBM_RATE, SMS, KeyReduction, RankReduction, Work
from rooflab.physics.system.formats import FP32_BYTES
from rooflab.physics.system.levels import Level, counts
from rooflab.physics.system.step_tokens import DECODE

TILE = 128
"""Assumed: the one tile of a matmul whose shape may not depend on the batch."""
SM_DRAW = 2
"""Assumed: an SM can draw this many times its even share of the HBM's rate."""
SCAN_CHUNK = 64


def _beyond(work: Work, constrained_s: Sym) -> Sym:
    return maximum(0, named("usual_fixed_s", work.latency_s, "s") + constrained_s - work.seconds)


def without_split_k(work: Work, *, m: Num, k: Num, n: Num, groups: Num = 1) -> Sym:
    """Each tile is one SM's, over the whole depth, so few tiles leave SMs idle."""
    tiles = named("output_tiles", groups * ceil(const(m) / TILE) * ceil(const(n) / TILE))
    tile_s = named("one_tile_s", 2 * TILE**2 * named("d_in", k) * SMS / work.peak, "s")
    fitted = work.cell("compute_efficiency") if work.cell else 1
    efficiency = where(counts(Level.EFFICIENCY), fitted, 1)
    return _beyond(work, named("tile_waves", ceil(tiles / SMS)) * tile_s / efficiency)


def with_kv_split(work: Work, sums: KeyReduction, split: Num) -> Sym:
    """Pieces of `split` keys, or with 0 whole contexts: few leave SMs idle, many need merging."""
    pieces = named("kv_pieces", sums.groups * where(split, ceil(sums.keys / split), 1))
    compute_s, memory_s, _ = work.resource_s
    idle = named("sms_per_piece", SMS / minimum(SMS, pieces))
    slowest_s = maximum(compute_s * idle, memory_s * maximum(1, idle / SM_DRAW))
    # The usual kernel splits only to fill the SMs.
    needless = named("needless_pieces", where(pieces > maximum(sums.groups, SMS), pieces - SMS, 0))
    merge_s = named("partial_sums_s", 2 * FP32_BYTES * needless * sums.outputs / HBM_RATE, "s")
    return _beyond(work, slowest_s) + merge_s


def in_rank_order(work: Work, sums: RankReduction) -> Sym:
    """An all-to-all, a local sum and an all-gather. Two ranks have only one order."""
    group, size = sums.group, sums.size
    parts = [
        collectives.all_to_all(group, size, library=True),
        pointwise(min_bytes=size * (1 + 1 / group.size)),
        *([collectives.all_gather(group, size, library=True)] if sums.gathers else []),
    ]
    ordered_s = named("rank_order_s", sum(part.seconds for part in parts), "s")
    return where(group.size > 2, maximum(0, ordered_s - work.seconds), 0)


def with_chunked_scan(step: Work, scan: Work, *, every_token: Sym) -> Sym:
    """The trainer's scan in decode: on the open chunk for each token, or once as a chunk fills."""
    tokens = where(every_token, (SCAN_CHUNK + 1) / 2, SCAN_CHUNK)
    call_s = at(
        scan.seconds, prefill_seqs=DECODE.seqs, prefill_new=tokens, prefill_past=1, replay=1
    )
    scan_s = named("open_chunk_s", call_s, "s")
    return where(every_token, maximum(0, scan_s - step.seconds), scan_s / SCAN_CHUNK)
