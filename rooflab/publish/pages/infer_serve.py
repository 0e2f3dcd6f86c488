"""`#infer/serve`."""

from typing import Any

from rooflab.formula import ceil, maximum
from rooflab.physics.inference import no_effect
from rooflab.physics.serving import benchmark
from rooflab.physics.serving.auto_layout import BENCHMARK
from rooflab.physics.serving.benchmark_parts import MEAN_CONTEXT
from rooflab.physics.system.inputs import SERVING
from rooflab.publish.pages.page import LOAD, MORE, Page
from rooflab.publish.pin import PIN, pin_outputs


def _outputs() -> dict[str, Any]:
    typical = {"batch": benchmark.HEADLINE["running"], "context": MEAN_CONTEXT}
    return {
        **pin_outputs(no_effect.of_benchmark(benchmark.ISL + benchmark.OSL)),
        "auto_goal": BENCHMARK._asdict(),
        "typical_step": {name: maximum(1, ceil(value)) for name, value in typical.items()},
    }


PAGE = Page(
    "infer/serve",
    controls=LOAD,
    more=(*(name for name in SERVING if name not in LOAD), *MORE),
    inputs=(PIN,),
    shares=("pin",),
    outputs=_outputs,
)
