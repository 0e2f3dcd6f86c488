"""The indexer of sparse attention, which scores every index key and keeps the best.

It is replicated on every rank, and so are its keys: neither TP nor DCP splits them.
"""

from rooflab.formula import Sym, minimum, where
from rooflab.physics.blocks.block import Block, Size, flag
from rooflab.physics.blocks.diagram import Box, Diagram
from rooflab.physics.blocks.heads import MAX_HEAD_DIM, MAX_HEADS, MAX_POOL, limit_not_reached
from rooflab.physics.blocks.traits import Trait
from rooflab.physics.kernels import sparse
from rooflab.physics.system.formats import BF16_BYTES, INDEX_BYTES, UNQUANTISED
from rooflab.physics.system.inputs import CONTEXT, HIDDEN, MAX_CONTEXT
from rooflab.physics.system.rules import Finding
from rooflab.physics.system.step_tokens import DECODE, PREFILL, TOKENS


class Indexer(Block):
    order, role, kernel_class = 60, "attention", "indexer"
    traits = Trait.INDEXER

    heads = Size(high=MAX_HEADS)
    head_dim = Size(high=MAX_HEAD_DIM)
    q_rank = Size()
    top_k = Size(high=MAX_CONTEXT)
    pool = Size(1, high=MAX_POOL, unit="tokens")
    scan_limit = Size(0, high=MAX_CONTEXT)
    own_keys = flag(default=True)
    overlap = flag()

    def weights(self) -> None:
        pools = self.own_keys & (self.pool > 1)
        # With overlap, a token gives one key to its own entry and one to the next.
        key_size = self.head_dim * (1 + self.overlap)

        self.wq_b = self.matrix("index_q", self.q_rank, self.heads * self.head_dim)
        # Beside the key comes the gate that weighs tokens as they are pooled.
        self.wk = self.matrix("index_k", HIDDEN, key_size * (1 + pools), present=self.own_keys)
        self.weights_proj = self.matrix(
            "index_weights", HIDDEN, self.heads, default_format=UNQUANTISED
        )
        self.store(2 * self.own_keys * self.head_dim + pools * self.pool * key_size)

    def forward(self) -> None:
        for projection in (self.wq_b, self.wk, self.weights_proj):
            self.matmul(projection, side_branch=True)
        queries_and_keys = TOKENS * (self.heads + self.own_keys) * self.head_dim
        self.fusable("index_prepare", queries_and_keys, passes=2, flops=8)

        for phase, queries in (("decode", DECODE), ("prefill", PREFILL)):
            keys = queries.keys_per_query(self.scan_limit * self.pool) / self.pool
            score = sparse.score(
                queries=queries.tokens,
                keys=keys,
                stored=queries.seqs * self._scanned(queries.length / self.pool),
                heads=self.heads,
                head_dim=self.head_dim,
                key_bytes=INDEX_BYTES,
                # The paged decode kernel spreads a sequence's keys over the SMs.
                scan=0 if queries is DECODE else keys,
            )
            top_k = minimum(self.top_k, keys)
            select = sparse.select(queries=queries.tokens, keys=keys, top_k=top_k)
            self.run(f"{phase}_index", score, calls=queries.seqs > 0)
            self.run(f"{phase}_top_k", select, calls=queries.seqs > 0)

    def _scanned(self, entries: Sym) -> Sym:
        return where(self.scan_limit, minimum(entries, self.scan_limit), entries)

    def memory(self) -> None:
        self.cache_per_token = self.own_keys * self.head_dim * INDEX_BYTES / self.pool
        self.cache_bytes = CONTEXT * self.cache_per_token
        self.scratch_per_token = BF16_BYTES * self.heads * self.head_dim

    def no_effect(self) -> dict[str, Finding]:
        entries = CONTEXT / self.pool
        return {
            "top_k": limit_not_reached("all_picked", self.top_k, entries),
            "scan_limit": limit_not_reached("all_scored", self.scan_limit, entries),
        }

    def diagram(self) -> Diagram:
        heads, head_dim, entries = self.heads, self.head_dim, CONTEXT / self.pool
        scored = self._scanned(entries)
        best = (minimum(self.top_k, scored), scored)
        operands = "index_queries index_cache head_weights"
        return [
            [
                Box("q_latent", "L", "tensor", size=("vector", self.q_rank)),
                Box("input", "MR", "tensor", size=("vector", HIDDEN)),
            ],
            [
                Box("index_queries", "L", "indexer", "q_latent", ("grid", heads, head_dim)),
                Box("index_key", "M", "indexer", "input", ("vector", head_dim), self.own_keys),
                Box("head_weights", "R", "indexer", "input", ("vector", heads)),
            ],
            [Box("index_cache", "M", "store", "index_key", ("grid", entries, head_dim))],
            [Box("score", "LMR", "indexer", operands, ("keys", scored))],
            [Box("top_k", "LMR", "indexer", "score", ("of", *best), cells=best)],
            [Box("to_attention", "LMR", "tensor", "top_k")],
        ]
