# Feed-forward networks, dense and sparse, and what stands around a layer's sublayers.

mlp:
  keys:
    intermediate_size: int
  let:
    is_dense: not is_sparse
    dense_width: intermediate_size
    biased_mlp: false
    mlp_path: "'mlp'"
    up_names: "'gate_proj|gate_up_proj up_proj|gate_up_proj' if gated else 'up_proj'"
    down_name: "'down_proj'"
  blocks:
    mlp:
      kind: mlp
      when: is_dense
      width: dense_width
      gated: gated
      bias: biased_mlp
      norm_bias: norm_bias
      modules:
        up: under(mlp_path, up_names)
        down: under(mlp_path, down_name)

moe:
  uses: mlp
  harmless: >-
    norm_topk_prob routed_scaling_factor scoring_func topk_method topk_group n_group
    use_routing_bias
  keys:
    num_experts: int = null
    num_local_experts: int = null
    n_routed_experts: int = null
    num_experts_per_tok: int = null
    num_experts_per_token: int = null
    experts_per_token: int = null
    moe_intermediate_size: int
    moe_router_dtype: text = null
  let:
    is_sparse: true
    experts: n_routed_experts or num_local_experts or num_experts
    experts_picked: num_experts_per_token or experts_per_token or num_experts_per_tok
    expert_width: moe_intermediate_size
    shared_width: 0
    shared_gate: false
    latent: 0
    latent_norm: false
    expert_norm: false
    biased_experts: false
    router_format: moe_router_dtype == 'float32' and 'fp32'
    tail: 0
    experts_path: "'mlp.experts'"
    expert_names: "'0.up_proj|0.w3|gate_up_proj 0.down_proj|0.w2|down_proj'"
    shared_path: "'mlp.shared_experts'"
    latent_down_modules: "'bf16'"
    latent_up_modules: "'bf16'"
  # Several keys name the same size. Those given must agree.
  require:
    num_experts: num_experts in [null, experts]
    num_local_experts: num_local_experts in [null, experts]
    n_routed_experts: n_routed_experts in [null, experts]
    experts_per_token: experts_per_token in [null, experts_picked]
    num_experts_per_tok: >-
      num_experts_per_tok in [null, experts_picked] and (not is_sparse or experts_picked <= experts)
  blocks:
    moe:
      kind: moe
      when: is_sparse
      experts: experts
      top_k: experts_picked
      width: expert_width
      shared_width: shared_width
      latent: latent
      gated: gated
      bias: biased_experts
      shared_gate: shared_gate
      latent_norm: latent_norm
      expert_norm: expert_norm
      prefill_tail: tail
      formats: {router: router_format}
      modules:
        experts: under(experts_path, expert_names)
        shared_up: shared_width and under(shared_path, up_names)
        shared_down: shared_width and under(shared_path, down_name)
        latent_down: latent and latent_down_modules
        latent_up: latent and latent_up_modules

# Dense layers first, then experts with a count of shared ones.
dense_then_moe:
  uses: moe
  keys:
    first_k_dense_replace: int
    moe_layer_freq: int = 1
    mlp_layer_types: texts = null
    n_shared_experts: int
  let:
    is_sparse: >-
      mlp_layer_types[i] == 'sparse' if mlp_layer_types
      else i >= first_k_dense_replace and i % moe_layer_freq == 0
    shared_width: (n_shared_experts or 0) * expert_width
  require:
    mlp_layer_types: >-
      not mlp_layer_types
      or (len(mlp_layer_types) == depth and mlp_layer_types[i] in ['dense', 'sparse'])

# Experts in the layers that a list of ones and zeros marks.
listed_moe:
  uses: dense_then_moe
  keys:
    moe_layer_freq: ints
    first_k_dense_replace: int = null
    n_shared_experts: int = null
  let:
    is_sparse: mlp_layer_types[i] == 'sparse' if mlp_layer_types else moe_layer_freq[i] == 1
  require:
    moe_layer_freq: >-
      mlp_layer_types or (len(moe_layer_freq) == depth and moe_layer_freq[i] in [0, 1])
    first_k_dense_replace: not is_sparse or i >= (first_k_dense_replace or 0)

post_norms:
  let:
    blends: false
  blocks:
    post_norm: {kind: post_norm, blend: blends}

hyper_connections:
  harmless: hc_sinkhorn_iters
  keys:
    hc_mult: int
  let:
    single_pass: false
    streams_format: null
  blocks:
    hyper_connection:
      kind: hyper_connection
      streams: hc_mult
      single_pass: single_pass
      prefill_tail: tail
      formats: {all: streams_format}
