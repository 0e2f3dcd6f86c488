# Each layer is one block: Mamba-2, attention, a dense network or experts.
nemotron_h:
  name: Nemotron-H
  types: nemotron_h
  uses: gqa moe
  harmless: >-
    chunk_size expand time_step_* mamba_hidden_act mamba_ssm_cache_dtype use_mamba_kernels
    rescale_prenorm_residual residual_in_fp32 moe_shared_expert_overlap
  absent: mamba_proj_bias
  keys:
    num_hidden_layers: int = null
    hybrid_override_pattern: text
    layers_block_type: texts = null
    attention_head_dim: int = 128
    mamba_num_heads: int
    mamba_head_dim: int
    ssm_state_size: int
    n_groups: int
    conv_kernel: int = 4
    use_conv_bias: flag = true
    mlp_hidden_act: text = relu2
    n_shared_experts: int = 1
    moe_shared_expert_intermediate_size: int
    moe_latent_size: int = null
  let:
    pattern: layers_block_type or layer_types or hybrid_override_pattern
    depth: len(pattern)
    is_mamba: pattern[i] in ['M', 'mamba', 'linear_attention']
    attends: pattern[i] in ['*', 'attention', 'full_attention']
    is_dense: pattern[i] in ['-', 'mlp']
    is_sparse: pattern[i] in ['E', 'moe']
    is_known: is_mamba or attends or is_dense or is_sparse
    head_size: head_dim or attention_head_dim
    gated: false
    shared_width: moe_shared_expert_intermediate_size
    latent: moe_latent_size
    attention_path: "'mixer'"
    mlp_path: "'mixer'"
    experts_path: "'mixer.experts'"
    shared_path: "'mixer.shared_experts'"
    latent_down_modules: under('mixer', 'fc1_latent_proj')
    latent_up_modules: under('mixer', 'fc2_latent_proj')
  require:
    num_hidden_layers: num_hidden_layers in [null, depth]
    layers_block_type: not layers_block_type or is_known
    layer_types: not layer_types or is_known
    hybrid_override_pattern: is_known
    mlp_hidden_act: mlp_hidden_act == 'relu2'
    n_shared_experts: not is_sparse or n_shared_experts == 1
    n_groups: mamba_num_heads % n_groups == 0
  blocks:
    mamba2:
      kind: mamba2
      when: is_mamba
      heads: mamba_num_heads
      head_dim: mamba_head_dim
      state_dim: ssm_state_size
      groups: n_groups
      conv_width: conv_kernel
      conv_bias: use_conv_bias
      modules:
        in_proj: under('mixer', 'in_proj')
        o_proj: under('mixer', 'out_proj')
  unconfirmed:
    chunked_flops: true

# A pruned Llama, in which each layer has its own sizes and may lack a sublayer.
nemotron_nas:
  name: Llama-Nemotron
  types: nemotron-nas
  uses: gqa mlp
  keys:
    block_configs: any
    num_key_value_heads: int = null
    intermediate_size: int = null
  let:
    attention: entry(block_configs[i], 'attention')
    network: entry(block_configs[i], 'ffn')
    attends: not entry(attention, 'no_op')
    is_dense: not entry(network, 'no_op')
    kv_heads: heads // entry(attention, 'n_heads_in_group')
    dense_width: (scaled(2 * hidden, entry(network, 'ffn_mult')) // 3 + 255) // 256 * 256
  require:
    num_key_value_heads: true
    block_configs: >-
      len(block_configs) == depth and (attends or is_dense)
      and only(block_configs[i], ['attention', 'ffn'])
      and only(network, ['ffn_mult', 'no_op', 'replace_with_linear', 'sparsify'])
      and only(attention, [
      'n_heads_in_group', 'no_op', 'replace_with_linear', 'sparsify', 'window_length',
      'num_sink_tokens', 'unshifted_sink', 'use_prefill_window_in_sink_attention'])
      and not (entry(attention, 'replace_with_linear') or entry(network, 'replace_with_linear')
      or entry(attention, 'sparsify') or entry(network, 'sparsify')
      or entry(attention, 'window_length') or entry(attention, 'num_sink_tokens'))
      and (not attends or heads % entry(attention, 'n_heads_in_group') == 0)
