"""Number formats: what a value takes to store, and which peak its arithmetic runs at.

The formats themselves are rows in `specs/formats/`. In formulas a format is its code, which is its
position in its table. Code 0 is `auto`, and means the format that the checkpoint has.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypedDict

from rooflab.cache import cached
from rooflab.formula import Num, Sym, ceil, const, field, lookup, named, or_else, variable, where
from rooflab.resources import data_dir, parse_yaml

BF16_BYTES = 2
FP32_BYTES = 4


class TimedFormat(NamedTuple):
    arithmetic: str
    """What its matmuls run as. Weight-only formats are unpacked to BF16 first."""
    wider: tuple[str, ...] = ()
    """The formats that it should be no slower than. The last stands in if it was never timed."""


TIMED = {
    "bf16": TimedFormat("bf16"),
    "fp8": TimedFormat("fp8", ("bf16",)),
    "fp8_block": TimedFormat("fp8", ("bf16",)),
    "nvfp4": TimedFormat("fp4", ("fp8", "fp8_block")),
    "mxfp4": TimedFormat("unpacked", ("bf16",)),
    "mxfp4_a8": TimedFormat("fp8", ("fp8", "fp8_block")),
    "int4": TimedFormat("unpacked", ("bf16",)),
}
"""The variants of the measured matmul kernels, as the calibration names them."""
TIMED_FORMATS = tuple(TIMED)


class Scale(TypedDict):
    """The bytes of scales that come with every `per` values."""

    bytes: float
    per: int


def scale_bytes(scale: Scale | None) -> float:
    """The bytes of scales per value."""
    return scale["bytes"] / scale["per"] if scale else 0


def _bytes_per_value(bits: float, scale: Scale | None = None) -> float:
    return bits / 8 + scale_bytes(scale)


class WeightFormat(NamedTuple):
    bits: float
    math_bits: int
    """The width of its matmuls, on a GPU that has cores for it."""
    timed_as: str
    """Which of `TIMED_FORMATS` prices its matmuls."""
    scale: Scale | None = None
    input_scale: Scale | None = None
    """The scales of a matmul's input, where that is quantised too."""
    input_reads: int = 1
    """The passes that quantising the input takes. A per-tensor scale needs the maximum first."""
    needs_fp4_cores: bool = False
    """Whether its matmuls need FP4 tensor cores, which also brought MX scales."""
    shard_multiple: int = 0
    """If not 0, engines need a TP shard's width to be a multiple of this."""
    expert_tile: tuple[int, int] = (0, 0)
    """If not 0, engines pad an expert's input size and width to multiples of these."""
    stands_for: Mapping[str, str] | None = None
    """Makes the row a family: its formats for a `dense` model and for one `with_experts`."""
    family: str = ""

    @property
    def bytes_per_weight(self) -> float:
        return _bytes_per_value(self.bits, self.scale)


class CacheFormat(NamedTuple):
    """The bytes per cached value, scales included, in each kind of cache."""

    value: float
    index_key: float
    window: float
    """In the short window beside a compressed cache."""
    without_fp4_cores: str = ""
    """The format that engines use on such a GPU, where this one is the checkpoint's own."""


class Recipe(NamedTuple):
    """A precision recipe of training. Sizes are bytes per value, scales included."""

    activation: float
    """An activation or a gradient."""
    weight: float
    cast_reads: int
    """The passes that a cast makes over its input. A per-tensor scale needs the maximum first."""
    timed_as: str
    """The weight format whose matmuls stand for its own."""
    needs_fp4_cores: bool = False


@cached
def _read_tables() -> dict[str, dict[str, dict[str, Any]]]:
    """Each file's rows without their sources, and with each `{bits, scale}` turned into bytes."""

    def fields(row: dict[str, Any]) -> dict[str, Any]:
        return {
            name: _bytes_per_value(**value)
            if isinstance(value, dict) and "bits" in value
            else value
            for name, value in row.items()
            if name not in ("source", "assumed")
        }

    paths = sorted((data_dir("specs") / "formats").glob("*.yaml"))
    rows = {path.stem: parse_yaml(path.read_text("utf-8"))["formats"] for path in paths}
    return {table: {name: fields(row) for name, row in rows[table].items()} for table in rows}


_rows = _read_tables()
_weights = {name: WeightFormat(**row) for name, row in _rows["weights"].items()}
_caches = {name: CacheFormat(**row) for name, row in _rows["kv_cache"].items()}

WEIGHT_FORMATS = {"auto": _weights["bf16"], **_weights}
CACHE_FORMATS = {"auto": _caches["bf16"], **_caches}
LOCAL_CACHES: dict[str, float] = {name: row["value"] for name, row in _rows["local_cache"].items()}
"""The bytes per value in the caches of llama.cpp and MLX. Their codes follow the others'."""
_all_caches = [*CACHE_FORMATS.values(), *(CacheFormat(x, x, x) for x in LOCAL_CACHES.values())]
RECIPES = {name: Recipe(**row) for name, row in _rows["training"].items()}
STORED_FORMATS = [name for name, each in _weights.items() if not each.stands_for]
"""The formats that a checkpoint can have."""

TABLES: dict[str, list[float]] = {
    "format.bytes": [f.bytes_per_weight for f in WEIGHT_FORMATS.values()],
    "format.math_bits": [f.math_bits for f in WEIGHT_FORMATS.values()],
    "format.timed_as": [TIMED_FORMATS.index(f.timed_as) for f in WEIGHT_FORMATS.values()],
    "cache.value_bytes": [f.value for f in _all_caches],
    "cache.index_bytes": [f.index_key for f in _all_caches],
    "cache.recent_bytes": [f.window for f in _all_caches],
}

PEAK_BF16 = variable("peak_bf16")
PEAK_FP8 = variable("peak_fp8")
PEAK_FP4 = variable("peak_fp4")
PEAK_VECTOR = variable("peak_fp32")


def code(name: str) -> int:
    return list(WEIGHT_FORMATS).index(name)


def cache_code(name: str) -> int:
    return list(CACHE_FORMATS).index(name)


UNQUANTISED = code("bf16")


def declared(weight_format: Num, value: Callable[[WeightFormat], float]) -> Sym:
    """A traced format's value of a property that is 0 for most formats."""
    found = const(0)
    for position, each in enumerate(WEIGHT_FORMATS.values()):
        if value(each):
            found = where(const(weight_format).eq(position), value(each), found)
    return found


PACKINGS = ("float", "plain", "k_quant", "low_bit", "codebook")
"""How a GGUF or MLX matrix is packed, which decides the work of unpacking it.

`plain` has one scale per block, as Q4_0, Q8_0 and MLX have. `k_quant` is Q4_K to Q6_K, with the
four-bit tables IQ4 and MXFP4. `low_bit` is Q2_K and Q3_K, and `codebook` is IQ1 to IQ3.
"""
_MATRIX_OF: dict[Num, str] = {}


def of_matrix(name: str, default_format: Num) -> Sym:
    """A matrix's format: what the spec pins for it or for the whole block, else the default."""
    found = or_else(field(f"{name}_format"), or_else(field("all_format"), default_format))
    _MATRIX_OF[found] = name
    return found


def stored_fields(bits: Mapping[str, float], packed: Mapping[str, str]) -> dict[str, float]:
    """A block's `bits` and `packing`, as the fields that formulas read."""
    return {f"{name}_bits": value for name, value in bits.items()} | {
        f"{name}_packing": PACKINGS.index(value) for name, value in packed.items()
    }


def stored_bytes(name: str, otherwise: Num) -> Sym:
    """The bytes per weight that a block's `bits` give a matrix. A file may mix types within one.

    A format that the user asks for replaces them.
    """
    asked = variable("weights") + (variable("expert_weights") if name == "experts" else 0)
    bits = where(asked, 0, field(f"{name}_bits"))
    return named("bytes_per_weight", where(bits, bits / 8, otherwise), "B")


def bytes_per_weight(weight_format: Num) -> Sym:
    nominal = lookup("format.bytes", weight_format)
    name = _MATRIX_OF.get(weight_format)
    return stored_bytes(name, nominal) if name else named("bytes_per_weight", nominal, "B")


def packing(weight_format: Num) -> Sym:
    """The index into `PACKINGS` of the matrix that has this format."""
    return field(f"{_MATRIX_OF[weight_format]}_packing")


def native_math_bits(weight_format: Num) -> Sym:
    return lookup("format.math_bits", weight_format)


def math_bits(weight_format: Num) -> Sym:
    """The width that a matmul runs at. A GPU without cores for the format computes in BF16."""
    native_peak = where(declared(weight_format, lambda f: f.needs_fp4_cores), PEAK_FP4, PEAK_FP8)
    bits = lookup("architecture.math_bits", variable("architecture_index"), weight_format)
    return where(native_peak > 0, bits, 16)


def peak(bits: Sym) -> Sym:
    return where(bits.eq(16), PEAK_BF16, where(bits.eq(8), PEAK_FP8, PEAK_FP4))


def timed_as(weight_format: Num) -> Sym:
    """The index into `TIMED_FORMATS` of the kernel that is nearest to what this GPU runs."""
    weight_only, unquantised, four_bit = map(TIMED_FORMATS.index, ("mxfp4", "bf16", "nvfp4"))
    bits = math_bits(weight_format)
    fallback = where(bytes_per_weight(weight_format) < 1, weight_only, unquantised)
    native = where(bits.eq(4), four_bit, lookup("format.timed_as", weight_format))
    return where(bits > native_math_bits(weight_format), fallback, native)


def expert_padding(weight_format: Sym, d_model: Sym, width: Sym) -> Sym:
    """The bytes that pad one GPU's part of one expert matrix to its kernel's tiles."""
    rows = declared(weight_format, lambda f: f.expert_tile[0])
    columns = declared(weight_format, lambda f: f.expert_tile[1])
    added = rows * ceil(d_model / rows) * columns * ceil(width / columns) - d_model * width
    return where(rows, added * bytes_per_weight(weight_format), 0)


def resolve(choice: Sym, shipped: Sym, has_experts: Sym) -> Sym:
    """The format that a choice means for matrices that the checkpoint has in the format `shipped`.

    A family, such as plain `fp8`, means the checkpoint's own format if that is a member.
    """
    shipped_family = declared(shipped, lambda f: code(f.family) if f.family else 0)
    resolved = choice
    for name, each in WEIGHT_FORMATS.items():
        if members := each.stands_for:
            default = where(has_experts, code(members["with_experts"]), code(members["dense"]))
            member = where(shipped_family.eq(code(name)), shipped, default)
            resolved = where(choice.eq(code(name)), member, resolved)
    return where(choice.eq(0), shipped, resolved)


def _default_cache_format() -> Sym:
    shipped = found = variable("shipped_kv")
    for name, each in CACHE_FORMATS.items():
        if each.without_fp4_cores:
            unsupported = shipped.eq(cache_code(name)) & PEAK_FP4.eq(0)
            found = where(unsupported, cache_code(each.without_fp4_cores), found)
    return found


KV_FORMAT = where(variable("kv") > 0, variable("kv"), _default_cache_format())
KV_BYTES = named("bytes_per_cached_value", lookup("cache.value_bytes", KV_FORMAT), "B")
INDEX_BYTES = named("bytes_per_index_value", lookup("cache.index_bytes", KV_FORMAT), "B")
WINDOW_BYTES = named("bytes_per_cached_value", lookup("cache.recent_bytes", KV_FORMAT), "B")
STATE_BYTES = named("bytes_per_state_value", where(variable("state"), BF16_BYTES, FP32_BYTES), "B")
