input:
  placement: Placement
  schedule: Schedule
  rollout_gpus: Rollout GPUs
  prompts: Prompts
  samples: Samples a prompt
  prompt_tokens: Prompt length
  response_tokens: Mean response
  response_spread: Response spread
  max_response: Response cap
  rollout_batch: Batch limit a replica
  logprob_passes: Log-probability passes
  updates: Updates an iteration
  sync_method: Weight sync method
help:
  placement: Rollout and training take turns on all the GPUs, or each has a pool of its own.
  schedule: sync waits for new weights. one_step_off generates the next batch while the trainer learns from the last, and needs separate GPUs.
  rollout_gpus: Of separate GPUs, those that generate. 0 is the best split.
  prompts: Prompts in one iteration.
  samples: Responses to each prompt. They share its prefill.
  prompt_tokens: Tokens in each prompt.
  response_tokens: The mean tokens of a response, before the cap cuts any.
  response_spread: The standard deviation of the log-normal response lengths, over their mean. 0 makes them equal.
  max_response: The most tokens that a response may have.
  rollout_batch: The most responses that a replica decodes at once. 0 is all that its cache holds.
  logprob_passes: Forward passes before training, usually one for the old policy and one for the reference.
  updates: Optimizer steps over which an iteration's responses are shared out.
  sync_method: Between separate pools, every trainer rank sends shards, or one broadcasts the whole model.
blank:
  rollout_gpus: best
  rollout_batch: cache
choice:
  placement:
    colocated: Colocated
    separate: Separate
  schedule:
    sync: Sync
    one_step_off: One step off
  sync_method:
    direct: Direct, shard by shard
    broadcast: Broadcast
no_effect:
  rollout_gpus: Colocated, every GPU does both.
  sync_method: Colocated GPUs gather the weights among themselves.
finding:
  overlap_needs_pools: One step off needs the placement to be separate, since rollout and training run at once.
  cap_below_mean: The cap of {cap} {token|tokens} is below the mean response of {mean}.
  updates_above_responses: The updates have only {most} {response|responses} to share.
  too_few_for_replica: A rollout replica takes {replica}, so this placement needs at least {least} {GPU|GPUs}.
  no_trainer_left: With {gpus} {GPU|GPUs} in all, the rollout must leave some to the trainer.
  split_replicas: A rollout replica takes {replica} {GPU|GPUs}, which must divide the rollout's {gpus}.
  no_pools_to_split: The number of rollout GPUs is used only when the placement is separate.
  no_trainer_layout: The trainer cannot run on its GPUs.
  rollout_unfit: A rollout replica of {gpus} {GPU|GPUs} cannot hold the weights and one sequence of {tokens} {token|tokens}.
  trainer_unfit: The trainer does not fit in memory with a sequence of {tokens} {token|tokens}. Give it more GPUs, or lower the cap.
  responses_wait: A replica has {responses} {response|responses} to write and runs about {seats} at once, so the rest wait.
  unused_rollout_gpus: '{gpus} {GPU generates|GPUs generate} nothing: {it makes|they make} no whole replica, or no prompt is left for {it|them}.'
  trainer_tight: The trainer leaves under {share}% of the memory free, so fragmentation, which is not modeled, may stop it.
figure:
  iteration_s: Iteration time
  rollout_s: Rollout
  tail_s: Long tail
  trainer_s: Trainer
  idle_share: Idle GPU time
  generated_tokens: Generated tokens
  mean_response: Mean response, after the cap
  longest_response: Longest response
  truncated_share: Responses cut off
  sync_bytes: Weights sent
rl:
  refused: This iteration cannot run.
  part:
    prefill_s: Prefill
    decode_s: Decode
    logprob_s: Log-probabilities
    train_s: Training
    offload_s: Trainer offload and reload
    sync_s: Weight sync
  bottleneck:
    rollout: the rollout
    trainer: the trainer
    handover: handing the weights over
  arrangement:
    colocated:
      sync: Colocated
    separate:
      sync: Separate, synchronous
      one_step_off: Separate, one step off
  arrangement_column: Arrangement
  split: Rollout + trainer GPUs
  shared: '{gpus} shared'
  trainer_layout: Trainer layout
  generated_rate: Generated tokens/s a GPU
  unfit: An iteration of {model} does not fit on {hardware} with these settings.
  chose_gpus: "Auto chose the fewest GPUs on which both sides fit. More would be quicker: give --gpus."
  rollout_layout: Rollout layout
  automatic: "{layout} for the rollout and {trainer} for the trainer, on {gpus} {GPU|GPUs}"
