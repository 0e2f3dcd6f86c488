term:
  # Parameters of the modeled basis
  floor: Fixed time of this kernel when timed in isolation
  floor_kept: A kernel's fixed time in a step, relative to that in isolation
  decode_pace: A kernel's time in a decode step, relative to its time in isolation
  prefill_pace: A kernel's time in a prefill step, relative to its time in isolation
  decode_correction: Your runs' factor on kernels in a decode step
  prefill_correction: Your runs' factor on kernels in a prefill step
  collectives_correction: Your runs' factor on collectives
  fixed_correction: Your runs' factor on fixed times
  host_correction: Your runs' factor on the host's launches
  front_end_correction: Your runs' factor on the front end's time
  sharpness: How well two costs overlap; at 1 they add
  efficiency: Share of its roofline that the kernel reaches
  compute_efficiency: Share of peak compute that the kernel reaches
  memory_efficiency: Share of memory bandwidth that the kernel reaches
  link_efficiency: Share of a link's bandwidth that a transfer reaches
  input_passes: Extra passes over a matmul's input
  tile_share: Time that no overlap hides, relative to one tile's
  row_passes: Memory passes for each token-expert pair
  token_passes: Memory passes for each routed token
  spare_groups: Cost of having few head groups, counted in groups
  spare_waves: Cost of a partly filled wave, counted in waves
  spare_ranks: Extra link time of a small group, counted in ranks
  ramp_keys: Start-up cost of a query tile, in prompt tokens
  ramp_dims: Softmax overhead, counted as extra head size
  ramp_s: Time scale on which a collective reaches full bandwidth
  rank_s: Fixed time for each rank in the domain
  group_s: Time an SM spends on each head group
  head_s: Time an SM spends on each head of a sequence
  query_s: Time an SM spends on each query
  key_s: Time for each key that one SM walks through
  token_s: Time that each token adds
  expert_skew: Spread of expert popularity, relative to its mean
  kernel_gap: Idle time between two kernels
  host_launch: Host time to launch a kernel outside a graph
  scan_launches: Host calls for one layer's chunked scan
  latent_launches: Host calls for one layer's MLA core
  experts_launches: Host calls for one layer's routed experts
  on_amd: Whether the GPU is AMD's
  compute_capability: CUDA compute capability, or 0 on other GPUs
  tensor_share: Share of the chip's tensor rate that this product is limited to
  best_gemm_share: Share of its peak that this GPU's best measured GEMM reaches
  host_launches: Kernels that the host launches in a step outside a graph
  side_launches: Kernels of one step that run beside the critical path
  side_exposed: Share of a side stream's time above its roofline that delays the step
  step_overhead: The scheduler's fixed time in each step
  sequence_overhead: The scheduler's time for each sequence
  l2_bytes: Size of the GPU's L2 cache
  l2_miss_share: Share of HBM time that is incurred; 1 inside a step
  l2_saving: Share of HBM time that a warm L2 saves in a microbenchmark
  l2_reach: Share of L2 that a benchmark's buffers can stay in
  passes_s: Time of extra passes over the input
  output_passes: Passes over a matmul's output, as for writing and scaling it
  held_expert_s: Sorting and bookkeeping for each expert that the rank holds
  spare_rows: Rows that an expert's tile grows by at a large batch
  tiled_rows: Rows with the padding of their tiles
  merge_s: Time to merge a long context split among SMs
  wide_cost: Slowdown for each 128 of head size beyond 128
  head_slowdown: How much the head size slows the attention arithmetic
  query_tile_s: Time for one SM to take 128 queries through their keys
  heads_per_sm: Heads of all sequences that fall to each SM
  head_token_s: Time that one SM spends on one token of one head
  wide_s: Latency added by each rank from the 5th to the 16th
  switch_s: Latency added by the protocol for large messages
  switch_bytes: A rank's share of the message at which a collective changes its protocol
  protocol_s: The large-message protocol's latency, at this message size
  read_s: Time to read a matmul's operands at full bandwidth
  write_s: Time to write a matmul's output
  tile_load_s: Time for one SM to read the weights of 128 outputs, at its share of bandwidth
  tiled_width: An expert's width, padded to a multiple of 128
  expert_slots: Token-expert pairs that a rank's buffers have room for
  slot_share: Cost of a slot in the buffers, filled or not, relative to a row's matmuls
  padding_rows: Rows of tile padding for each working expert
  unpack_s: Time to unpack quantised weights
  sort_s: Time to sort a large batch's tokens by expert
  softmax_s: Time an SM spends on one key of one head group, besides the matmuls
  dim_s: Start-up time for each dimension of a head
  expert_s: Fixed time of an all-to-all for each expert of the layer
  exchange_sms: SMs that send an all-to-all's tokens
  halves: Half-batches that the step runs as
  exchange_s: Time of the all-to-alls that carry tokens to their experts and back
  overlap_window_s: Time of the kernels that can run while the other half-batch's tokens travel
  hidden_exchange_s: All-to-all time that two-batch overlap hides
