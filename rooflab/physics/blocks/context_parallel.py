"""Decode context parallelism (DCP): a cache split by position over some of the TP ranks."""

from rooflab.formula import Num, Sym, variable, where
from rooflab.physics.blocks.block import Block
from rooflab.physics.kernels import collectives
from rooflab.physics.system.formats import BF16_BYTES, FP32_BYTES
from rooflab.physics.system.layout import DCP, DCP_GROUP
from rooflab.physics.system.step_tokens import DECODE, PREFILL

BY_ALL_TO_ALL = variable("dcp_by_a2a")


def exchange(
    block: Block,
    *,
    heads: Sym,
    query_dim: Sym,
    value_dim: Sym,
    cached_prefix_bytes: Sym,
    has_all_queries: Num = 0,
) -> None:
    """Add DCP's collectives. `heads` is one GPU's share before the queries are gathered.

    In decode each rank attends with the group's heads to its own keys, and the partial outputs
    are merged by their log-sum-exp. In prefill the cached prefix is gathered instead.
    """
    decoding = (DCP > 1) & (DECODE.seqs > 0)
    rows = DECODE.tokens * heads * DCP
    lse_bytes = FP32_BYTES * rows
    output_bytes = BF16_BYTES * rows * value_dim
    reduced_bytes = where(variable("dcp_reduces_fp32"), 2, 1) * output_bytes

    queries = collectives.all_gather(DCP_GROUP, BF16_BYTES * rows * query_dim)
    block.communicate("dcp_query_gather", queries, where(has_all_queries, 0, decoding))
    both = collectives.all_to_all(DCP_GROUP, output_bytes + lse_bytes)
    block.communicate("dcp_all_to_all", both, decoding & BY_ALL_TO_ALL)
    lse = collectives.all_gather(DCP_GROUP, lse_bytes * DCP)
    block.communicate("dcp_lse_gather", lse, decoding & ~BY_ALL_TO_ALL)
    outputs = collectives.reduce_scatter(DCP_GROUP, reduced_bytes)
    block.communicate("dcp_reduce_scatter", outputs, decoding & ~BY_ALL_TO_ALL)
    prefix = collectives.all_gather(DCP_GROUP, PREFILL.seqs * cached_prefix_bytes)
    block.communicate("dcp_prefix_gather", prefix, (DCP > 1) & (PREFILL.seqs * PREFILL.past > 0))
