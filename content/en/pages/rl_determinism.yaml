input:
  determinism: Level
  kv_split: Fixed KV split
  linear_parity: Recurrent layers, bitwise
help:
  determinism: Each level forbids all that the one before does, and more.
  kv_split: Keys in each piece of a context under batch invariance. 0 never splits, as the bitwise level does.
  linear_parity: Decode takes up the chunked state every 64 tokens, or reruns the trainer's chunked kernel for every token.
blank:
  kv_split: no split
choice:
  determinism: {run_to_run: Run to run, batch_invariant: Batch-invariant, bitwise: Bitwise equal to training}
  linear_parity: {resync: Resync a chunk, chunked: Chunked in decode}
no_effect:
  linear_parity: This model has no recurrent layers.
finding:
  added_time_no_bound: Only the usual times are lower bounds. What is added assumes tiles of 128 × 128, and smaller ones can cost less.
  bitwise_needs_one_format: Rollout or training is quantised here. They can be bitwise equal only if both quantise alike, which is not priced on this page.
rl_determinism:
  title: Determinism
  answer:
    run_to_run: "Making every run of {model} on {hardware} repeat exactly takes an iteration from {usual} to {time}."
    batch_invariant: "Making the rollout of {model} on {hardware} batch-invariant takes an iteration from {usual} to {time}."
    bitwise: "Making the rollout of {model} on {hardware} bitwise equal to training takes an iteration from {usual} to {time}."
  largest: " The largest cost is {cause}."
  usually: Usually {time}
  fitted: The usual kernels are fitted to measurements. What determinism adds is derived from their shapes and fitted to nothing; most published costs are higher.
  levels: The levels
  levels_note: Each forbids all that the one before does.
  promises:
    title: Promises
    run_to_run: The same batches give the same bits again.
    batch_invariant: A response is the same whatever shares its batch.
    bitwise: The trainer computes the rollout's very log-probabilities, so every ratio is 1.
  forbids:
    title: Forbids
    run_to_run: Atomic adds, unseeded sampling, and kernels or collectives chosen by timing.
    batch_invariant: Split-K and tiles chosen by batch size, KV splits chosen to fill the GPU, and reductions whose order depends on the message.
    bitwise: "Any kernel that only one side runs: fused norms, split attention, a recurrent step against a chunked scan, another format or another tree of sums."
  costs: What each level adds to the iteration
  step: What it adds to one decode step
  step_note: At the context of a prompt and a mean response. The run-to-run level adds nothing here, so it shows the batch-invariant one.
  batch: Batch
  added: Added time
  published: Beside the published slowdowns
  published_note: "Estimates are for one decode step. Llama 3.1 8B stands in for Qwen3-8B, and torchtitan's context of 2K and IsoExec's TP8 are assumed. They are low: they leave out that today's invariant kernels are less tuned than the usual ones, which SGLang names as its main cost. A dash: the workload is not known well enough."
  slowdown: Reported
  cause:
    split_k: Matmuls without split-K
    kv_splits: Fixed KV splits
    collectives: Reductions in rank order
    unfused: The trainer's unfused kernels
    scan: The chunked scan in decode
    atomics: Trainer, attention's gradient without atomics
    trainer_tiles: Trainer, matmuls in fixed tiles
    trainer_scan: Trainer, a second scan
  in_text:
    split_k: matmuls that leave SMs idle without split-K
    kv_splits: attention with fixed KV splits
    collectives: reducing in rank order
    unfused: the trainer's unfused kernels in the rollout
    scan: the trainer's chunked scan in decode
    atomics: attention's gradient without atomic adds
    trainer_tiles: the trainer's matmuls in fixed tiles
    trainer_scan: the trainer's second scan
  row:
    rollout_slowdown: Rollout slowdown
    trainer_slowdown: Trainer slowdown
    iteration_slowdown: Iteration slowdown
    deterministic_s: Iteration time
  reported:
    sglang: "Batch-invariant {backend}: Qwen3-8B on an H200, 256 requests of {tokens} {token|tokens} in and out"
    thinking_machines: "Batch-invariant vLLM, Qwen3-8B: {before} became {after}, or {first} before attention was improved"
    vllm_titan: "Bitwise, Qwen3-1.7B: the whole run"
    titan_token: "Bitwise, Qwen3-8B on H100s at TP2: a token's {before} became {after}"
    titan_trainer: The same run's trainer. Its iteration was no slower, because waiting dominated
    isoexec_rollout: "Bitwise, Qwen3.5-35B-A3B on 8 × H100: rollout"
    isoexec_trainer: The same run's training
    isoexec_step: The same run's iteration
    scan_resync: One Gated DeltaNet kernel decoding 256 sequences, resynchronised each chunk
    scan_chunked: The same with the chunked kernel for every token
term:
  usual_fixed_s: The part of the usual kernel's time that does not grow with its work
  output_tiles: Tiles of 128 × 128 outputs, an assumed size
  tile_waves: Rounds in which the SMs take those tiles
  kv_pieces: Pieces of context that SMs can take apart
  sms_per_piece: SMs for each one that has work
  needless_pieces: Pieces beyond those that fill the SMs
  partial_sums_s: Writing those pieces' sums and reading them back
  rank_order_s: An all-to-all, a sum in rank order and any all-gather
  open_chunk_s: The chunked kernel on each sequence's last chunk
  added_step_s: Time added to one step
  added_share: Added time over the usual, in this part
  rollout_part_s: The usual time of the prefill, or of one stage of decoding
  added_rollout_s: Time added to the rollout
  added_trainer_s: Time added to the trainer
  usual_iteration_s: The iteration without determinism
  split_k_share: Added by matmuls without split-K, over the step
  kv_splits_share: Added by fixed KV splits, over the step
  collectives_share: Added by reductions in rank order, over the step
  unfused_share: Added by unfused kernels, over the step
  scan_share: Added by the chunked scan, over the step
  split_k_added_s: Added by matmuls without split-K
  kv_splits_added_s: Added by fixed KV splits
  collectives_added_s: Added by reductions in rank order
  unfused_added_s: Added by running each fused pointwise kernel as two, an assumed number
  scan_added_s: Added by the chunked scan in decode
  atomics_added_s: Added by a pass of its own for the queries' gradient
  trainer_tiles_added_s: Added by fixed tiles in the trainer's forward matmuls
  trainer_scan_added_s: Added by a second scan in the trainer's forward pass
