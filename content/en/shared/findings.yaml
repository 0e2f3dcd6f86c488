finding:
  no_seat: Not even one request fits beside the weights. The figures assume that room is found.
  queueing: The cache holds {running} of the {clients} {client|clients}. The rest wait, which shows in the time to first token.
  fraction_raised: The engine's default leaves too little room for the cache, so this is priced with a memory fraction of {fraction}. Launch it with that.
  higher_fraction_fits: This does not fit in the engine's default share of memory. It would with a memory fraction of {fraction}, and a running limit no higher than the batch.
  limit_lowered: To save memory, the server is limited to {most} running {request|requests} per rank, which keeps its graphs and sampler small.
  chunk_lowered: The default prefill chunk's activations would crowd out the cache, so this is priced with a chunk of {tokens} {token|tokens}.
  fraction_too_high: This memory fraction leaves too little for activations and CUDA graphs, so the server would run out of memory. Up to {most} is safe.
  limit_too_high: The buffers for this running limit take the room. A lower limit would fit.
  state_slots: By default this engine sets aside {slots} {copy|copies} of recurrent state for each running request, so it runs fewer than one step could hold.
  in_step: With equal lengths this engine keeps its clients in step, so each waits for about half of the whole batch's prefill. Lengths that vary break that up.
  too_many_gpus: The layout needs {gpus} {GPU|GPUs}, and this topology has {most}.
  no_scale_up: This GPU has no link but PCIe, so it needs the PCIe topology.
  ep_without_experts: The layout has EP, and this model has no experts.
  ep_divides_gpus: EP {ep} must divide the {gpus} {GPU|GPUs} of a stage (TP × DP).
  ep_divides_experts: EP {ep} must divide the {experts} {expert|experts}.
  dcp_divides_tp: DCP {dcp} must divide TP {tp}.
  dcp_above_copies: DCP {dcp} must divide the number of copies of each KV head, which is {copies} here.
  pp_above_layers: PP {pp} is more stages than the {layers} {layer|layers}.
  a2a_needs_full_ep: An all-to-all needs EP above 1 and equal to TP × DP.
  tp_divides_heads: TP {tp} must divide the {heads} {head|heads}.
  tp_divides_width: TP {tp} must divide the feed-forward width of {width}.
  expert_tp_divides_width: Each expert is split over {tp} {GPU|GPUs}, which must divide its width of {width}.
  tp_divides_kv_heads: One of TP {tp} and the {kv_heads} KV {head|heads} must divide the other.
  tp_divides_groups: One of TP {tp} and the {groups} {group|groups} must divide the other.
  kv_heads_divide_heads: The {kv_heads} key {head|heads} must divide the {heads} {head|heads}.
  groups_divide_heads: The {groups} {group|groups} must divide the {heads} {head|heads}.
  top_k_above_experts: Top-k {top_k} is more than the {experts} {expert|experts}.
  kv_heads_copied: The model has only {kv_heads} KV {head|heads} for TP {tp}, so {copies} {GPU|GPUs} hold the same cache and more TP does not shrink it. DCP or attention DP does.
  latent_copied: All heads share one cached vector, so {copies} {GPU|GPUs} hold the same cache and more TP does not shrink it. DCP or attention DP does.
  past_max_context: The context is past the {most} {token|tokens} that this model was made for.
  widened: This GPU has no cores for the weights' format, so it saves bytes but computes in BF16.
  idle_ranks: A batch of {batch} leaves some of the {slots} DP {rank|ranks} and pipeline stages idle.
  past_graph_cap: A rank's batch is above the largest CUDA graph ({cap}), so the host launches every kernel.
unconfirmed:
  chunked_flops: The FLOPs of the chunked prefill kernel for recurrent layers depend on its chunk size. The recurrent form's count is used.
  index_key_size: How large an index key is in each engine's cache. Here it follows the KV format.
  gated_config: The released config.json is gated. These sizes are the defaults in transformers, which match the checkpoint's element count.
  gate_conflict: Why the published size is 816B / 42B. The checkpoint has a full output gate, which gives 820B / 46B, and that is what is priced.
  count_unchecked: The parameter count agrees with the published 552B, but was not checked against the checkpoint's headers.
  grouped_output_format: Whether the grouped output matrix is FP8 or BF16. FP8 is used.
  replay_boundary: Whether layer 20 runs on every prompt token. Here only its compressor does.
