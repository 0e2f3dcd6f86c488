# Families that are a Llama or a Mixtral but for details.

cohere:
  name: Command R
  types: cohere
  uses: gqa attention_biases mlp tied_by_default small_vectors
  keys:
    num_key_value_heads: int = null
    use_qk_norm: flag = false
  let:
    qk_norm: use_qk_norm
  notes:
    parallel_block: true

cohere2:
  name: Command A
  types: cohere2
  wrappers: aya_vision cohere2_vision
  uses: cohere periodic_windows
  harmless: position_embedding_type use_parallel_block use_parallel_embedding
  keys:
    sliding_window: int = 4096
    layer_switch: int = 4
    order_of_interleaved_layers: text = local_attn_first
    use_gated_activation: flag = true
    use_embedding_sharing: flag = null
  let:
    usual_period: layer_switch
  require:
    order_of_interleaved_layers: order_of_interleaved_layers == 'local_attn_first'
    use_gated_activation: use_gated_activation
    use_embedding_sharing: use_embedding_sharing in [null, tie_word_embeddings]

dots1:
  name: dots.llm1
  types: dots1
  uses: gqa attention_biases qwen_windows dense_then_moe
  let:
    qk_norm: true
    slides: sliding_window and i >= max_window_layers
  keys:
    max_window_layers: int = 62

ernie4_5:
  name: ERNIE 4.5
  types: ernie4_5
  uses: gqa mlp tied_by_default
  keys:
    head_dim: int = 128

ernie4_5_moe:
  name: ERNIE 4.5 MoE
  types: ernie4_5_moe
  uses: gqa moe tied_by_default
  harmless: moe_norm_min moe_capacity moe_gate moe_use_aux_free
  keys:
    moe_num_experts: int
    moe_k: int
    moe_num_shared_experts: int = 2
    moe_layer_start_index: int = 1
    moe_layer_end_index: any = -1
    moe_layer_interval: int = 1
  let:
    experts: moe_num_experts
    experts_picked: moe_k
    shared_width: moe_num_shared_experts * expert_width
    is_sparse: >-
      (i + 1) % moe_layer_interval == 0 and i >= moe_layer_start_index
      and (moe_layer_end_index + 1 == 0 or i <= moe_layer_end_index)

exaone4:
  name: EXAONE 4
  types: exaone4
  uses: gqa windows mlp
  keys:
    sliding_window: int = 4096
    sliding_window_pattern: any = 4
  let:
    qk_norm: true
    slides: >-
      sliding_window and (i + 1) % (4 if sliding_window_pattern == 'LLLG' else sliding_window_pattern)

granite_scales:
  harmless: embedding_multiplier residual_multiplier attention_multiplier

granite:
  name: Granite
  types: granite
  uses: llama granite_scales

granitemoe:
  name: Granite MoE
  types: granitemoe
  uses: gqa attention_biases moe granite_scales
  harmless: activation_function
  keys:
    num_key_value_heads: int = null
  let:
    expert_width: intermediate_size
    experts_path: "'block_sparse_moe'"

hunyuan_v1_dense:
  name: Hunyuan
  types: hunyuan_v1_dense
  uses: gqa attention_biases mlp
  harmless: >-
    attention_head_dim cla_share_factor dense_list im_newline_id org_vocab_size pad_id pool_type
    text_end_id text_start_id im_start_id im_end_id use_rotary_pos_emb
  absent: use_cla add_classification_head class_num
  keys:
    num_key_value_heads: int = null
    norm_type: text = rms
    use_qk_norm: flag = true
  let:
    qk_norm: use_qk_norm
  require:
    norm_type: norm_type in ['rms', 'hf_rms', 'fused']

internlm3:
  name: InternLM3
  types: internlm3
  uses: gqa mlp
  absent: bias

olmo2:
  name: OLMo 2
  types: olmo2
  uses: gqa attention_biases mlp small_vectors
  harmless: clip_qkv
  keys:
    num_key_value_heads: int = null
  let:
    qk_norm: true

olmo3:
  name: Olmo 3
  types: olmo3
  uses: olmo2 periodic_windows
  keys:
    sliding_window: int = 4096
  let:
    usual_period: 4

olmoe:
  name: OLMoE
  types: olmoe
  uses: olmo2 moe
  let:
    expert_width: intermediate_size

seed_oss:
  name: Seed-OSS
  types: seed_oss
  uses: llama
  keys:
    num_key_value_heads: int
    head_dim: int = 128
    attention_bias: flag = true
    attention_out_bias: flag = false
  let:
    biased_output: attention_out_bias

smollm3:
  name: SmolLM3
  types: smollm3
  uses: llama tied_by_default
  harmless: no_rope_layers no_rope_layer_interval max_window_layers
  keys:
    num_key_value_heads: int

starcoder2:
  name: StarCoder2
  types: starcoder2
  uses: gqa windows mlp tied_by_default
  harmless: >-
    activation_function attention_softmax_in_fp32 scale_attention_softmax_in_fp32 scale_attn_weights
  keys:
    use_bias: flag = true
    mlp_type: text = default
    norm_type: text = null
  let:
    gated: false
    biased_qkv: use_bias
    biased_output: use_bias
    biased_mlp: use_bias
    norm_bias: true
    up_names: "'c_fc'"
    down_name: "'c_proj'"
  require:
    mlp_type: mlp_type == 'default'

# Its window layers have more query heads. A file that does not say how many is refused.
step3p5:
  name: Step 3.5
  types: step3p5 step3p7
  wrappers: step3p7
  uses: gqa windows moe
  harmless: >-
    partial_rotary_factors yarn_only_types swiglu_limits* att_impl_type moe_router_activation
    moe_router_scaling_factor norm_expert_weight use_moe_router_bias use_moe zero_centered
    use_rope_layers attention_other_setting.attention_type attention_other_setting.true_head_dim
  absent: sink moe_layer_offset
  keys:
    attention_other_setting: group
    attention_other_setting.num_attention_heads: int
    attention_other_setting.num_attention_groups: int = null
    attention_other_setting.head_dim: int = null
    num_attention_groups: int = null
    use_qk_norm: flag = true
    use_head_wise_attn_gate: flag = true
    need_fp32_gate: flag = false
    moe_num_experts: int = null
    moe_top_k: int = null
    moe_layers_enum: text = null
    moe_every_n_layer: int = 1
    first_k_dense_replace: int = 3
    n_shared_experts: int = 1
    share_expert_dim: int = null
    share_expert_dims: int
  let:
    heads: attention_other_setting.num_attention_heads if is_local else num_attention_heads
    kv_heads: num_attention_groups or num_key_value_heads
    head_size: head_dim
    qk_norm: use_qk_norm
    experts: moe_num_experts or n_routed_experts or num_experts
    experts_picked: moe_top_k or num_experts_per_tok
    is_sparse: i in numbers(moe_layers_enum) if moe_layers_enum else i >= first_k_dense_replace
    shared_width: share_expert_dim or share_expert_dims
    router_format: need_fp32_gate and 'fp32'
    experts_path: "'moe'"
    expert_names: "'up_proj down_proj'"
    shared_path: "'share_expert'"
  require:
    # The list goes on through the multi-token prediction layers.
    layer_types: >-
      len(layer_types) in [depth, depth + num_nextn_predict_layers] and layer_type in known_layer_types
    attention_other_setting.num_attention_groups: >-
      attention_other_setting.num_attention_groups in [null, kv_heads]
    attention_other_setting.head_dim: attention_other_setting.head_dim in [null, head_size]
    moe_every_n_layer: moe_every_n_layer == 1
    n_shared_experts: n_shared_experts == 1
  notes:
    head_gate: use_head_wise_attn_gate
