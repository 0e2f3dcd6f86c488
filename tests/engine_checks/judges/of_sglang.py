"""SGLang's parser, the defaults that it derives, and its validation."""

from __future__ import annotations

import sys
from typing import Any

import torch

from engine_checks.judges.stand_ins import Gpu, Job, mock


def prepare(gpu: Gpu) -> None:
    import transformers  # noqa: F401 (it must see that torchvision is absent)

    mock("torchvision", "gguf")
    from sglang.srt.runtime_context import override_platform

    override_platform(
        is_cuda=True,
        is_sm90=gpu.capability == 90,
        is_sm100=gpu.capability // 10 == 10,
        is_sm120=gpu.capability // 10 == 12,
        is_sm100_or_sm110=gpu.capability // 10 in (10, 11),
        is_blackwell=gpu.capability >= 100,
        is_hopper_with_cuda_12_3=gpu.capability == 90,
        has_flashinfer=True,
        device_sm=gpu.capability,
        device_capability=divmod(gpu.capability, 10),
    ).install()
    import sglang.srt.arg_groups.pipeline
    import sglang.srt.configs.model_config
    import sglang.srt.server_args  # noqa: F401
    from sglang.srt.layers import quantization
    from sglang.srt.layers.quantization.awq import awq

    # These two are offered only where CUDA was seen on import.
    quantization.QUANTIZATION_METHODS["mxfp4"] = quantization.Mxfp4Config
    awq.AWQMarlinConfig.is_awq_marlin_compatible = lambda config: config["quant_method"] == "awq"

    for name, module in list(sys.modules.items()):
        if name.startswith("sglang") and "get_device_memory_capacity" in vars(module):
            vars(module)["get_device_memory_capacity"] = lambda *_: (
                torch.cuda.mem_get_info()[1] / 2**20
            )


def resolve(job: Job) -> dict[str, Any]:
    from sglang.srt.environ import envs
    from sglang.srt.server_args import prepare_server_args

    args = prepare_server_args([*job.words[1:], "--device", "cuda"])
    args.resolve_once()
    args.check_server_args()
    found = args.resolved_dict()
    return {
        "tp": found["tp_size"] // found["attn_dp_size"],
        "dp": found["attn_dp_size"],
        "ep": found["ep_size"],
        "dcp": found["dcp_size"],
        "pp": found["pp_size"],
        "chunk": found["chunked_prefill_size"],
        "memory_fraction": found["mem_fraction_static"],
        "graph_sequences": found["cuda_graph_config"]["decode"]["max_bs"],
        "cache": "nvfp4" if envs.SGLANG_DSV4_KV_LAYOUT.get() == "v41" else found["kv_cache_dtype"],
        "mixes": found["enable_mixed_chunk"],
    }
