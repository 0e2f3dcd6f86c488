"""Megatron's parser, its validation and the transformer's config."""

from __future__ import annotations

import sys
import typing
from pathlib import Path
from typing import Any

import typing_extensions

from engine_checks.judges.stand_ins import Gpu, Job


def prepare(gpu: Gpu) -> None:
    vars(typing).setdefault("override", typing_extensions.override)  # it is written for Python 3.12
    sys.path.append(str(Path(sys.prefix) / "megatron"))
    import megatron.training.arguments  # noqa: F401

    for name, module in list(sys.modules.items()):
        if name.startswith("megatron") and "is_te_min_version" in vars(module):
            vars(module)["is_te_min_version"] = lambda *_, **__: True  # Transformer Engine


def resolve(job: Job) -> dict[str, Any]:
    from megatron.training import arguments

    sys.argv = job.words[job.words.index("pretrain_gpt.py") :]
    args = arguments.validate_args(arguments.parse_args())
    config = arguments.core_transformer_config_from_args(args)
    return {
        "tp": config.tensor_model_parallel_size,
        "pp": config.pipeline_model_parallel_size,
        "vpp": config.virtual_pipeline_model_parallel_size or 1,
        "cp": config.context_parallel_size,
        "ep": config.expert_model_parallel_size,
        "dp": args.data_parallel_size,
        "global_batch": args.global_batch_size,
    }
