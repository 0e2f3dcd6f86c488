"""Replay events through both allocators."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rooflab.physics.system.inputs import Input
from rooflab.simulate.allocator import MODES, Event, Pool
from rooflab.simulate.records import Record, Text, labelled

POOL = {
    entry.name: entry
    for entry in (Input("blocks", 10, high=16_384), Input("block_tokens", 4, high=2**20))
}
_FAILURES = ("failed", "duplicate")


def _replay(events: Sequence[Event], pool: Pool) -> dict[str, Any]:
    changes = [pool.apply(event) for event in events]
    return {
        **pool.counts(),
        "blocks": pool.blocks(),
        "failed": [e.id for e, c in zip(events, changes, strict=True) if c.outcome in _FAILURES],
        "changes": [vars(change) for change in changes],
    }


def kv_record(events: Sequence[Event], t: Text, *, blocks: int, block_tokens: int) -> Record:
    runs = {mode: _replay(events, Pool(blocks, block_tokens, mode)) for mode in MODES}
    names = [name for name in runs["paged"] if name.endswith("_blocks")]
    paged = [(name, runs["paged"][name], "blocks") for name in names]
    contiguous = [(f"contiguous_{name}", runs["contiguous"][name], "blocks") for name in names]
    found = {
        **{f"{mode}_failed": len(run["failed"]) for mode, run in runs.items()},
        **{f"{mode}_evicted": run["evicted_blocks"] for mode, run in runs.items()},
    }
    return Record(
        record_id="kv-paged-v1",
        title=t("cli.record.kv.title"),
        hypothesis=t("cli.record.kv.hypothesis"),
        conclusion=t("cli.record.kv.conclusion", **found),
        workload={"events": [event._asdict() for event in events]},
        environment={"method": "simulation", "clock": "ticks"},
        configuration={"blocks": blocks, "block_tokens": block_tokens},
        artifacts=runs,
        limitations=[t("cli.record.kv.limit_sizes"), t("cli.record.kv.limit_sharing")],
        **labelled("simulated", paged[:3], paged[3:] + contiguous),
    )
