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
"""The assumed tile size of a matmul whose tiling may not depend on the batch."""
SM_BANDWIDTH_FACTOR = 2
"""One SM is assumed to draw at most this many times its even share of the HBM bandwidth."""
SCAN_CHUNK = 64


def _added_s(work: Work, constrained_s: Sym) -> Sym:
    return maximum(
        0, named("baseline_latency_s", work.latency_s, "s") + constrained_s - work.seconds
    )


def without_split_k(work: Work, *, m: Num, k: Num, n: Num, groups: Num = 1) -> Sym:
    """One SM computes each tile over the whole depth, so too few tiles leave SMs idle."""
    tiles = named("output_tiles", groups * ceil(const(m) / TILE) * ceil(const(n) / TILE))
    tile_s = named("one_tile_s", 2 * TILE**2 * named("d_in", k) * SMS / work.peak, "s")
    fitted = work.cell("compute_efficiency") if work.cell else 1
    efficiency = where(counts(Level.EFFICIENCY), fitted, 1)
    return _added_s(work, named("tile_waves", ceil(tiles / SMS)) * tile_s / efficiency)


def with_kv_split(work: Work, reduction: KeyReduction, split: Num) -> Sym:
    """Splits contexts every `split` keys, or never if 0.

    Few splits idle SMs, and many need merging.
    """
    splits = named(
        "kv_split_count", reduction.groups * where(split, ceil(reduction.keys / split), 1)
    )
    compute_s, memory_s, _ = work.resource_s
    idle = named("sms_per_kv_split", SMS / minimum(SMS, splits))
    slowest_s = maximum(compute_s * idle, memory_s * maximum(1, idle / SM_BANDWIDTH_FACTOR))
    # The usual kernel splits only to fill the SMs.
    excess = named(
        "excess_kv_splits", where(splits > maximum(reduction.groups, SMS), splits - SMS, 0)
    )
    merge_s = named("partial_sums_s", 2 * FP32_BYTES * excess * reduction.outputs / HBM_RATE, "s")
    return _added_s(work, slowest_s) + merge_s


def in_rank_order(work: Work, reduction: RankReduction) -> Sym:
    """A sum in rank order is an all-to-all, a local sum and an all-gather. Two ranks need none."""
    group, size = reduction.group, reduction.size
    parts = [
        collectives.all_to_all(group, size, library=True),
        pointwise(min_bytes=size * (1 + 1 / group.size)),
        *([collectives.all_gather(group, size, library=True)] if reduction.gathers else []),
    ]
    ordered_s = named("rank_order_s", sum(part.seconds for part in parts), "s")
    return where(group.size > 2, maximum(0, ordered_s - work.seconds), 0)


def with_chunked_scan(step: Work, scan: Work, *, every_token: Sym) -> Sym:
    """Decode runs the trainer's scan, either on the open chunk per token or once per full chunk."""
    tokens = where(every_token, (SCAN_CHUNK + 1) / 2, SCAN_CHUNK)
    call_s = at(
        scan.seconds, prefill_seqs=DECODE.seqs, prefill_new=tokens, prefill_past=1, replay=1
    )
    scan_s = named("open_chunk_s", call_s, "s")
    return where(every_token, maximum(0, scan_s - step.seconds), scan_s / SCAN_CHUNK)
