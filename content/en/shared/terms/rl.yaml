term:
  length_sigma: The standard deviation of the logarithm of a response's length
  median_response: The median response, in tokens
  normal_share: The share of a normal distribution below a score
  normal_score: Standard deviations from the median, in log length
  tokens_so_far: A response's mean tokens up to this position
  positions_so_far: The sum of those tokens' positions
  mean_position: How far into its response the mean token is
  capped_spread: The spread of the lengths after truncation
  rollout_replicas: Copies of the engine that generate
  busy_replicas: Replicas that get a prompt
  replica_prompts: Prompts of the busiest replica
  replica_responses: Responses of the busiest replica
  replica_max_running: Responses that a replica can run at once, at this length
  max_wave_size: Responses that can start together and never outgrow the cache
  last_wave: Responses that are running when none waits any more
  replica_excess: The share by which the slowest replica has more tokens than the mean
  effective_responses: Responses of a replica that could be the last to end
  started_responses: Responses that start at once, while they are still short
  late_prompts_per_step: Waiting prompts that are admitted in the same step
  evicted_responses: Responses that the filling cache evicts
  cache_tokens: Tokens that a replica's cache holds
  first_prefill_s: Prefilling the prompts that start at once
  late_prefill_s: Prefilling the prompts that waited
  evicted_prefill_s: Prefilling evicted responses again
  running_share_kept: The share of the initial batch that still fits once responses have grown
  queued_responses: Responses that end before the batch begins to drain
  earlier_waves: Full batches that those responses make
  synchronised_waves: How closely together the responses of a wave end
  full_steps: Decode steps at a full batch
  rollout_stage: The stage of decoding, 0 being the full batch
  stage_edge: The position at which a stage of the drain begins or ends
  stage_tokens: A response's mean tokens in this stage
  stage_batch: Responses still being generated in this stage
  stage_context: The mean context in this stage
  stage_concurrency: Responses that decode together in this stage
  stage_waves: Groups in which the responses take turns in the KV cache
  stage_steps: Tokens that a running response gains in this stage
  stage_share: The share of this stage that counts
  rollout_stage_s: The time of one stage of decoding
  rollout_prefill_s: All the prefills of a replica
  rollout_decode_s: Decoding on the slowest replica
  early_finish_s: How long the mean replica waits for the slowest
  responses: Responses in an iteration
  mean_sequence: A prompt and a mean response
  trained_tokens: Tokens that the trainer reads in an iteration
  packed_sequence: The length of the sequence that the mean token is in
  longest_sequence: A prompt and a response of maximum length
  train_s: All the iteration's optimizer steps
  logprob_s: Forward passes for log-probabilities
  offloaded_bytes: A trainer GPU's weights and optimizer state
  offload_s: Moving the trainer's state to the host and back
  handover_s: The weight sync, export and load, and the trainer's offload
  iterations_in_flight: Iterations whose responses are generated together
  share_of_cap: The mean length after truncation, as a share of the maximum
  mean_over_cap: An estimate of the mean before truncation, as a multiple of the maximum length
  mean_before_cap: The mean response length before truncation
  forward_traffic_s: The forward pass's communication that other work does not hide
  forward_waits_s: The forward pass's share of the waits for the host and the slowest stage
  logprob_pass_s: One forward pass over an update's sequences, with its communication and pipeline bubble
  rollout_pace: A rollout's time, as a multiple of the same steps on a tuned server (fitted)
  moe_trainer_pace: An MoE trainer's time in RL, as a multiple of the same steps in pre-training (fitted)
  refit_rate: BF16 weights that are gathered, converted and loaded per second (fitted)
  switch_rate: BF16 weights per second at which shared GPUs change between engine and trainer (fitted)
  refit_s: Exporting the trainer's weights and loading them into the engine, beyond the time on the wire
  bf16_model_bytes: The whole model in BF16
  rollout_overhead_s: What the RL framework adds to the engine's steps
  trainer_overhead_s: What the RL framework adds to the trainer's steps
  busy_gpu_s: GPU-seconds in which there is work
  model_bytes: The whole model's weights
  shard_bytes: The weights on one rollout GPU
  trainer_gpus: GPUs that train
  rollout_gpus: GPUs that generate
  sync_rate: One GPU's rate between the two pools
  sync_s: Time that the weights spend on the wire
