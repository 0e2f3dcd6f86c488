"""The residual stream, the embedding, lookup tables and the head, by hand."""

import pytest

from physics.toy import DECODE, PREFILL, Toy

TABLE = {"kind": "lookup_table", "rows": 100, "width": 2, "lookups": 3, "streams": 4}


@pytest.mark.parametrize("layout", ["tp1", "tp2"])
def test_hyper_connections(layout):
    toy = Toy({"kind": "hyper_connection"}, layout=layout, **DECODE)
    assert toy.params == 2 * (32 * 24 + 27)
    assert toy.extra_stream == 24
    # At each of two sites a token costs 200 D to read, 40 D to write, and moves 4 D each way.
    assert toy.work == {
        "stream_read": (2 * 3 * 1600, 2 * (192 + 1536)),
        "stream_write": (2 * 3 * 320, 2 * 192),
    }


def test_hyper_connections_in_prefill():
    assert Toy({"kind": "hyper_connection"}, **PREFILL).work["stream_write"] == (2560, 512)


@pytest.mark.parametrize(("load", "tokens"), [(DECODE, 3), (PREFILL, 4)])
def test_attention_residuals(load, tokens):
    block = {"kind": "attention_residual", "snapshot_every": 2}
    toy = Toy(block, depth=3, layout="tp2", **load)
    # Snapshots: 0, 1, 1 before attention, 1, 1, 2 before the MLP and 2 at the end. With the
    # running sum, the seven mixes read 15 vectors.
    assert 3 * toy.params == pytest.approx(7 * 16)
    assert toy.work["residual_mix"][1] == tokens * 15 * 16 + 7 * 32
    assert (toy.cache_bytes, toy.extra_stream) == (0, 16)


def test_post_norm():
    assert Toy({"kind": "post_norm"}).params == 16
    assert Toy({"kind": "post_norm", "blend": True}).params == 32
    assert Toy({"kind": "post_norm"}, **DECODE).work == {}
    for load, values in ((DECODE, 24), (PREFILL, 32)):
        toy = Toy({"kind": "post_norm"}, basis="operator", layout="tp2", **load)
        assert toy.work["post_norm"][1] == 2 * (2 + 2) * values  # twice, a read and a write


def test_the_embedding_reads_only_its_tokens_rows():
    embedding = {"kind": "embedding"}
    assert Toy(embedding).params == 128
    assert Toy(embedding, **DECODE).work == {"embed": (0, 48)}
    assert Toy(embedding, **PREFILL).work == {"embed": (0, 64)}
    split = Toy(embedding, layout="tp2", **DECODE)
    assert (split.weight_bytes, split.sent) == (128, {"all_reduce": 48})


def test_the_head_runs_on_each_sequences_last_token():
    head = {"kind": "head"}
    assert Toy(head, weights="fp8").weight_bytes == 2 * (128 + 8)
    assert Toy(head, **DECODE).work == {"lm_head": (768, 256 + 144)}
    assert Toy(head, **PREFILL).work == {"lm_head": (256, 256 + 48)}
    split = Toy(head, layout="tp2", **DECODE)
    assert (split.work, split.sent) == ({"lm_head": (384, 128 + 96)}, {"all_gather": 48})


def test_a_tied_head_is_free_to_store_but_not_to_run():
    tied = {"kind": "head", "tied": True}
    toy = Toy(tied, **DECODE)
    assert (toy.params, toy.weight_bytes, toy.work) == (8, 16, {"lm_head": (768, 400)})
    assert Toy(tied, depth=2, layout="pp2").weight_bytes == 256 + 16


def test_a_lookup_table_costs_capacity_but_little_traffic():
    toy = Toy(TABLE, **DECODE)
    assert (toy.params, toy.inactive_params) == (200 + 6 * 40 + 64, 200)
    assert toy.work == {"table": (0, 36), "table_proj": (1440, 480 + 276)}
    assert Toy(TABLE, **PREFILL).work["table"] == (0, 48)
    split = Toy(TABLE, layout="tp2", **DECODE)
    assert (split.weight_bytes, split.sent) == (200 + 608, {"all_gather": 18})


def test_rows_from_host_memory_are_gathered_within_an_attention_group():
    toy = Toy(TABLE, layout="tp2dp2", tables="host", batch=6)
    assert toy.weight_bytes == 608
    assert toy.sent == {"host_fetch": 18, "all_gather": 18}
