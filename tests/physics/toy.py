"""Models small enough to count by hand: hidden size 8, vocabulary 16, one layer unless given."""

from rooflab.catalog import load_catalog
from rooflab.catalog.files import parse_spec
from rooflab.estimate.options import encode_all
from rooflab.estimate.setup import Setup
from rooflab.formula import const, evaluate
from rooflab.physics.blocks import KINDS
from rooflab.physics.inference import phases
from rooflab.physics.system.inputs import QUESTION

MLP = {"kind": "mlp", "width": 4}
GQA = {"kind": "gqa", "heads": 4, "kv_heads": 2, "head_dim": 2}
DECODE = {"batch": 3, "context": 10}
PREFILL = {"phase": "prefill", "batch": 1, "context": 4}
"""Four tokens, which make 1 + 2 + 3 + 4 = 10 causal pairs."""


def model_data(*blocks, depth=1, **fields):
    head = next((block for block in blocks if block["kind"] == "head"), {"kind": "head"})
    return {
        "spec": "model/1",
        "id": "toy",
        "name": "Toy",
        "hidden": 8,
        "vocab": 16,
        "depth": depth,
        "max_context": 4096,
        "blocks": [
            {"kind": "embedding", "layers": 0},
            *({"layers": "all", **block} for block in blocks if block["kind"] != "head"),
            {**head, "layers": "last"},
        ],
        **fields,
    }


class Toy:
    """One block of a toy model. Its figures are for one layer, on the ideal basis unless given."""

    def __init__(self, block, *, depth=1, hw="H100", engine="sglang", layout="tp1", **options):
        self.kind = block["kind"]
        others = [] if KINDS[self.kind].role in ("attention", "mlp") else [MLP]
        own = [] if self.kind == "embedding" else [block]
        spec = parse_spec(model_data(*own, *others, depth=depth), "toy")
        setup = Setup.of(load_catalog(), spec, hw, engine=engine, layout=layout)
        self.bindings = setup.checked(encode_all(QUESTION, {"basis": "ideal", **options}))
        self.item = [item.kind for item in spec.items].index(self.kind)

    def _value(self, value):
        return float(evaluate({"": (value, self.item)}, self.bindings)[""])

    def __getattr__(self, name):
        """`params`, `weight_bytes`, `cache_bytes` and the block's other sizes."""
        return self._value(const(getattr(KINDS[self.kind], name)))

    def _kernels(self, *figures):
        rows = {call.kernel.name: row for call, row in phases.KERNELS if call.kind == self.kind}
        outputs = {
            (name, figure): (row[figure], self.item)
            for name, row in rows.items()
            for figure in ("calls", *figures)
        }
        found = evaluate(outputs, self.bindings)
        return {
            name: tuple(round(float(found[name, figure]), 6) for figure in figures)
            for name in rows
            if found[name, "calls"]
        }

    @property
    def work(self):
        """(FLOPs, HBM bytes) of each kernel that is not a collective."""
        found = self._kernels("flops", "hbm_bytes", "link_bytes")
        return {name: (flops, hbm) for name, (flops, hbm, link) in found.items() if not link}

    @property
    def sent(self):
        """Bytes that a rank sends in each collective."""
        return {name: link for name, (link,) in self._kernels("link_bytes").items() if link}


def kernel(result, block, name):
    """The one row of a result's kernel table with that block kind and name."""
    (row,) = [k for k in result.kernels if (k.block, k.name) == (block, name)]
    return row
