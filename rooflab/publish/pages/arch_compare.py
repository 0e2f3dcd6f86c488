"""`#arch/compare`."""

from rooflab.formula import const
from rooflab.physics.inference import layer_types
from rooflab.publish.pages.page import Page

PAGE = Page(
    "arch/compare",
    bar=("model", "hw", "basis"),
    more=("engine", "weights", "expert_weights", "kv", "state", "chunk"),
    outputs=lambda: {
        "figures": layer_types.FIGURES,
        "split": layer_types.SPLIT,
        "typeOf": layer_types.TYPE_OF,
        # A setting that does nothing for the chosen model still applies to the others.
        "matters": dict.fromkeys(("expert_weights", "state"), const(1)),
    },
)
