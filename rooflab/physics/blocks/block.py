"""What a block kind declares: its dimensions, weights, cache and kernels, for one layer."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from rooflab.formula import Num, Sym, const, field, maximum, named, where
from rooflab.physics.kernels import collectives
from rooflab.physics.kernels.matmul import gemm
from rooflab.physics.kernels.pointwise import pointwise
from rooflab.physics.kernels.work import Work
from rooflab.physics.system import formats
from rooflab.physics.system.formats import BF16_BYTES
from rooflab.physics.system.inputs import HIDDEN, MAX_CONTEXT, MAX_WIDTH, Dim
from rooflab.physics.system.layout import ALL_TO_ALL, ATTENTION_GROUP, DENSE_FORMAT, TP
from rooflab.physics.system.levels import Level, counts
from rooflab.physics.system.rules import Finding, indivisible, neither_divides, refuse
from rooflab.physics.system.step_tokens import TOKENS

CLASSES = (
    "attention",
    "linear_attention",
    "indexer",
    "projection",
    "experts",
    "mlp",
    "residual",
    "embedding",
    "communication",
    "overhead",
)
"""Kernel classes, in the order that charts stack them."""

UNQUANTISED = formats.code("bf16")
MAX_HEADS = 4096


@dataclass(frozen=True)
class Kernel:
    name: str
    kernel_class: str
    work: Work
    calls: Num = 1
    """In one layer. Where it is 0, `work` is not evaluated."""
    matrix: Matrix | None = None
    """The weights that it multiplies `rows` rows by. Training derives two more products."""
    rows: Num = 0


@dataclass(frozen=True)
class Matrix:
    """One GPU's part of a weight: `groups` matrices of [d_in, d_out]."""

    name: str
    d_in: Num
    d_out: Num
    weight_format: Num
    groups: Num = 1
    present: Num = 1

    def times(self, rows: Sym) -> Work:
        return gemm(
            m=rows, k=self.d_in, n=self.d_out, weight_format=self.weight_format, groups=self.groups
        )


@dataclass(frozen=True)
class Routed:
    """A layer's routed experts, each d_model→width→d_model, with a second way up if gated."""

    experts: Sym
    top_k: Sym
    d_model: Sym
    width: Sym
    gated: Sym


class Block:
    """A block kind, filled in by its file. Sizes are for one layer; bytes are one GPU's."""

    def __init__(self, kind: str, role: str, kernel_class: str) -> None:
        self.kind = kind
        self.role = role
        """attention, mlp, residual or io."""
        self.kernel_class = kernel_class
        """The class of its kernels, unless one names another."""
        self.dims = {"prefill_tail": Dim("prefill_tail", 0, low=0, high=MAX_CONTEXT, unit="tokens")}
        self.matrices: list[str] = []
        self.unquantised: set[str] = set()
        """The matrices that low-precision recipes leave in BF16."""
        self.whole: set[str] = set()
        """The matrices that TP does not split."""
        self.normalises = False
        """Whether it opens a sublayer, with a norm of the residual."""
        self.kernels: list[Kernel] = []
        self.findings: list[Finding] = []

        self.params: Num = 0
        self.idle_params: Num = 0
        """Those that a token does not use: unselected experts, unread table rows."""
        self.gpu_params: Num = 0
        self.spread_params: Num = 0
        """Those of one GPU's that are spread over a whole stage: routed experts, table rows."""
        self.routed: Routed | None = None
        self.weight_bytes: Num = 0
        self.padding_bytes: Num = 0
        """What an inference engine adds to the weights, to fill its kernels' tiles."""
        self.cache_per_token: Num = 0
        """Bytes by which the unsharded cache grows, without bound, for each token."""
        self.cache_bytes: Num = 0
        """For one sequence of `context` tokens."""
        self.state_bytes: Num = 0
        self.scratch_per_token: Num = 0
        """Bytes of activations alive at the block's widest point."""
        self.extra_stream: Num = 0
        """Values that a token carries between layers, beyond the hidden size."""

    def dim(
        self, name: str, default: int | None = None, high: int = MAX_WIDTH, unit: str = ""
    ) -> Sym:
        """Declare a size. One whose default is 0 is optional."""
        return self.declare(Dim(name, default, low=0 if default == 0 else 1, high=high, unit=unit))

    def declare(self, dim: Dim) -> Sym:
        self.dims[dim.name] = dim
        return dim.value

    def heads_per_gpu(self, heads: Sym) -> Sym:
        self.findings.append(refuse("tp_divides_heads", indivisible(heads, TP), heads=heads, tp=TP))
        return named("heads_per_gpu", heads / TP)

    def groups_per_gpu(self, groups: Sym, heads: Sym) -> Sym:
        """Groups of heads are split over TP, and copied once TP exceeds them."""
        self.findings += [
            refuse("groups_divide_heads", indivisible(heads, groups), heads=heads, groups=groups),
            refuse("tp_divides_groups", neither_divides(groups, TP), groups=groups, tp=TP),
        ]
        return maximum(1, groups / TP)

    def format_of(self, name: str, usual: Num) -> Sym:
        """A matrix's format: what the spec pins for it or for the whole block, else `usual`."""
        self.matrices.append(name)
        if const(usual) is const(UNQUANTISED):
            self.unquantised.add(name)
        own, shared = field(f"{name}_format"), field("all_format")
        return where(own, own, where(shared, shared, usual))

    def store(
        self,
        params: Num,
        *,
        on_gpu: Num | None = None,
        weight_format: Num = UNQUANTISED,
        spread: bool = False,
    ) -> None:
        """Count weights, of which one GPU holds `on_gpu` (all, if not given)."""
        self.params += params
        held = params if on_gpu is None else on_gpu
        self.gpu_params += held
        self.spread_params += held if spread else 0
        self.weight_bytes += held * formats.bytes_per_weight(weight_format)

    def matrix(
        self,
        name: str,
        d_in: Num,
        d_out: Num,
        *,
        gpu_in: Num | None = None,
        gpu_out: Num | None = None,
        groups: Num = 1,
        gpu_groups: Num | None = None,
        usual: Num = DENSE_FORMAT,
        present: Num = 1,
    ) -> Matrix:
        """Store d_in→d_out. The `gpu_` sizes are one GPU's; a size not given is whole."""
        if gpu_in is None and gpu_out is None:
            self.whole.add(name)
        part = Matrix(
            name,
            d_in if gpu_in is None else gpu_in,
            d_out if gpu_out is None else gpu_out,
            self.format_of(name, usual),
            groups if gpu_groups is None else gpu_groups,
            present,
        )
        self.store(
            where(present, groups * d_in * d_out, 0),
            on_gpu=where(present, part.groups * part.d_in * part.d_out, 0),
            weight_format=part.weight_format,
        )
        return part

    def run(
        self,
        name: str,
        work: Work,
        *,
        calls: Num = 1,
        kernel_class: str = "",
        side_branch: bool = False,
    ) -> None:
        placed = replace(work, side_branch=side_branch)
        self.kernels.append(Kernel(name, kernel_class or self.kernel_class, placed, calls))

    def apply(
        self,
        matrix: Matrix,
        rows: Sym = TOKENS,
        *,
        kernel_class: str = "",
        side_branch: bool = False,
    ) -> None:
        work = replace(matrix.times(rows), side_branch=side_branch)
        kernel_class = kernel_class or self.kernel_class
        self.kernels.append(Kernel(matrix.name, kernel_class, work, matrix.present, matrix, rows))

    def fusable(
        self,
        name: str,
        values: Sym,
        *,
        passes: Num,
        flops: Num,
        calls: Num = 1,
        kernel_class: str = "",
    ) -> None:
        """A pointwise kernel that the ideal basis fuses into its neighbour.

        It moves `passes` BF16 values and does `flops` operations for each of `values`.
        """
        values = named("values", values)
        work = pointwise(flops=flops * values, extra_bytes=passes * BF16_BYTES * values)
        self.run(
            name, work, calls=where(counts(Level.ACCOUNTING), calls, 0), kernel_class=kernel_class
        )

    def communicate(self, name: str, work: Work, when: Sym) -> None:
        self.run(name, work, calls=when, kernel_class="communication")

    def pre_norm(self) -> None:
        """Add the last sublayer's output to the residual, and normalise: two reads, two writes."""
        self.normalises = True
        self.store(HIDDEN)
        self.fusable("norm", TOKENS * HIDDEN, passes=4, flops=5, kernel_class="residual")

    def reduce_attention(self) -> None:
        """Sum the heads' outputs over TP. Before an expert all-to-all a rank keeps its share."""
        split = TP > 1
        summed = collectives.all_reduce(ATTENTION_GROUP, self.hidden_bytes)
        scattered = collectives.reduce_scatter(ATTENTION_GROUP, self.hidden_bytes)
        self.communicate("all_reduce", summed, split & ~ALL_TO_ALL)
        self.communicate("reduce_scatter", scattered, split & ALL_TO_ALL)

    @cached_property
    def hidden_bytes(self) -> Sym:
        return const(BF16_BYTES) * TOKENS * HIDDEN
