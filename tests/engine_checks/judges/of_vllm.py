"""vLLM's parser and its whole engine config."""

from __future__ import annotations

from typing import Any

import torch

from engine_checks.judges.stand_ins import Gpu, Job, mock


class _Supported:
    """The compiled kernels' probes, which all say yes."""

    def __init__(self, real: Any) -> None:
        self.real = real

    def __getattr__(self, name: str) -> Any:
        return (lambda *_: True) if "support" in name else getattr(self.real, name)


def prepare(gpu: Gpu) -> None:
    import transformers  # noqa: F401 (it must see that torchvision is absent)

    mock("vllm._C_stable_libtorch", "vllm._moe_C_stable_libtorch")
    mock("vllm.vllm_flash_attn._vllm_fa2_C", "vllm.vllm_flash_attn._vllm_fa3_C")
    mock("llguidance", "xgrammar", "uvicorn", "watchfiles", "torchvision")
    mock("vllm.third_party.deep_gemm")
    torch.ops._C = _Supported(torch.ops._C)
    torch.ops.deep_select.get_alignment_requirement = lambda: (16, 16)

    # It turns Triton off unless a driver is active, and then cannot import recurrent models.
    import triton.backends

    for name, backend in triton.backends.backends.items():
        backend.driver.is_active = staticmethod(lambda name=name: name == "nvidia")

    import vllm.platforms
    from vllm.platforms.cuda import NonNvmlCudaPlatform

    NonNvmlCudaPlatform.device_count = classmethod(lambda _: torch.cuda.device_count())
    vllm.platforms._current_platform = NonNvmlCudaPlatform()

    import vllm.entrypoints.cli.serve
    from vllm.model_executor.models import registry

    registry._run_in_subprocess = lambda inspect: inspect()
    # Its own version hides why a model's class could not be imported.
    registry._try_inspect_model_cls = lambda _, model: model.inspect_model_cls()


def resolve(job: Job) -> dict[str, Any]:
    from vllm.engine.arg_utils import AsyncEngineArgs
    from vllm.entrypoints.cli.serve import ServeSubcommand
    from vllm.usage.usage_lib import UsageContext
    from vllm.utils.argparse_utils import FlexibleArgumentParser

    serve, parser = ServeSubcommand(), FlexibleArgumentParser()
    serve.subparser_init(parser.add_subparsers(dest="subparser"))
    args = parser.parse_args([*job.words, "--skip-tokenizer-init"])
    serve.validate(args)
    args.model = args.model_tag
    engine = AsyncEngineArgs.from_cli_args(args)
    config = engine.create_engine_config(UsageContext.OPENAI_API_SERVER, headless=args.headless)
    parallel = config.parallel_config
    stage = parallel.tensor_parallel_size * parallel.data_parallel_size
    return {
        "tp": parallel.tensor_parallel_size,
        "dp": parallel.data_parallel_size,
        "ep": stage if parallel.enable_expert_parallel else 1,
        "dcp": parallel.decode_context_parallel_size,
        "pp": parallel.pipeline_parallel_size,
        "chunk": config.scheduler_config.max_num_batched_tokens,
        "memory_fraction": config.cache_config.gpu_memory_utilization,
        "graph_tokens": config.compilation_config.max_cudagraph_capture_size,
        "cache": config.cache_config.cache_dtype,
    }
