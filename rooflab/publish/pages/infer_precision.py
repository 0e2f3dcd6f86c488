"""`#infer/precision`."""

from typing import Any

from rooflab.physics.inference import precision
from rooflab.publish.pages.page import MORE, STEP, Page

_FORMATS = ("weights", "expert_weights", "kv")


def _outputs() -> dict[str, Any]:
    return {
        "speedup": precision.SPEEDUP,
        "bf16_step_s": precision.BF16_STEP_S,
        "findings": [{**vars(finding), "kind": ""} for finding in precision.FINDINGS],
        "shape": {"rows": precision.STEP_ROWS, "k": precision.D_IN, "n": precision.D_OUT},
        "formats": [
            {
                "name": name,
                "matmul": precision.of_matmul(name),
                "steps": {kv: precision.of_step(name, kv) for kv in ("bf16", "fp8")},
            }
            for name in precision.COMPARED
        ],
    }


PAGE = Page(
    "infer/precision",
    controls=(*STEP, *_FORMATS, *(entry.name for entry in precision.INPUTS)),
    more=tuple(name for name in MORE if name not in _FORMATS),
    inputs=precision.INPUTS,
    outputs=_outputs,
)
