"""torchtitan's loader, which runs our Python config, and its checks of the config and the mesh."""

from __future__ import annotations

import os
import sys
from typing import Any

from engine_checks.judges.stand_ins import Gpu, Job, mock


def prepare(gpu: Gpu) -> None:
    mock("torchtitan.models.common.dist_moe.runtime")  # it needs a newer torch
    mock("attn_gym", "renderers", "torch.utils.tensorboard", "torchvision", "wandb")
    import torchtitan.trainer  # noqa: F401


def resolve(job: Job) -> dict[str, Any]:
    from torchtitan.config.loader import ConfigLoader
    from torchtitan.distributed.parallelism_context import DistributedTopology, ParallelismContext

    sys.path.insert(0, job.folder)
    config = ConfigLoader().load(job.words[job.words.index("torchtitan.train") + 1 :])
    topology = DistributedTopology(int(os.environ["WORLD_SIZE"]))
    mesh = ParallelismContext.from_config(config.parallelism, topology, dump_folder=job.folder)
    training = config.training
    return {
        "tp": mesh.tp,
        "pp": mesh.pp,
        "cp": mesh.cp,
        "ep": mesh.ep,
        "dp": mesh.dp_shard * mesh.dp_replicate,
        "global_batch": training.num_tokens_per_train_step // training.max_context_length,
        "depth": len(config.model.layers),
    }
