"""The indexer of sparse attention: it scores every index key, and keeps the best.

It is whole on every rank, and so are its keys: neither TP nor DCP splits them.
"""

from rooflab.formula import Sym, minimum, where
from rooflab.physics.blocks.block import MAX_HEADS, UNQUANTISED, Block
from rooflab.physics.kernels import sparse
from rooflab.physics.system.formats import BF16_BYTES, INDEX_BYTES
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT, flag
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS


def build() -> Block:
    block = Block("indexer", "attention", "indexer")
    heads = block.dim("heads", high=MAX_HEADS)
    head_dim = block.dim("head_dim", high=8192)
    q_rank = block.dim("q_rank")
    top_k = block.dim("top_k", high=MAX_CONTEXT)
    pool = block.dim("pool", 1, high=1024, unit="tokens")
    scan_limit = block.dim("scan_limit", 0, high=MAX_CONTEXT)
    own_keys = block.declare(flag("own_keys", 1))
    overlap = block.declare(flag("overlap"))
    pools = own_keys & (pool > 1)
    key = head_dim * (1 + overlap)  # one for the token's own entry, and one for the next

    block.apply(block.matrix("index_q", q_rank, heads * head_dim), side_branch=True)
    # The key, and beside it the gate that weighs tokens as they are pooled.
    block.apply(
        block.matrix("index_k", HIDDEN, key * (1 + pools), present=own_keys), side_branch=True
    )
    block.apply(block.matrix("index_weights", HIDDEN, heads, usual=UNQUANTISED), side_branch=True)
    block.store(2 * own_keys * head_dim + pools * pool * key)
    block.fusable("index_prepare", TOKENS * (heads + own_keys) * head_dim, passes=2, flops=8)

    def capped(keys: Sym) -> Sym:
        return where(scan_limit, minimum(keys, scan_limit), keys)

    for phase, queries in (("decode", DECODE), ("prefill", PREFILL)):
        keys = queries.keys_per_query(scan_limit * pool) / pool
        scores = sparse.score(
            queries=queries.tokens,
            keys=keys,
            stored=queries.seqs * capped(queries.length / pool),
            heads=heads,
            head_dim=head_dim,
            key_bytes=INDEX_BYTES,
            # The paged decode kernel spreads a sequence's keys over the SMs.
            scan=0 if queries is DECODE else keys,
        )
        block.run(f"{phase}_index", scores, calls=queries.seqs > 0)
        best = sparse.select(queries=queries.tokens, keys=keys, top_k=minimum(top_k, keys))
        block.run(f"{phase}_top_k", best, calls=queries.seqs > 0)

    token_bytes = own_keys * head_dim * INDEX_BYTES / pool
    block.cache_per_token = token_bytes
    block.cache_bytes = CONTEXT * token_bytes
    block.scratch_per_token = BF16_BYTES * heads * head_dim
    return block
