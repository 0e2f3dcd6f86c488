# Rule sets that mix tokens. A family adjusts one by replacing its `let` entries.

gqa:
  uses: decoder
  keys:
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int = null
  let:
    heads: num_attention_heads
    kv_heads: heads if num_key_value_heads == null else num_key_value_heads
    head_size: hidden // heads if head_dim == null else head_dim
    value_size: head_size
    window: 0
    picked_keys: 0
    keys_as_values: false
    borrows_cache: false
    output_gate: false
    qk_norm: false
    biased_qkv: false
    biased_output: false
    sinks: false
    qkv_names: >-
      'q_proj' if borrows_cache else 'q_proj k_proj' if keys_as_values
      else 'q_proj|qkv_proj k_proj|qkv_proj v_proj|qkv_proj'
    output_name: "'o_proj'"
  require:
    num_key_value_heads: not attends or heads % kv_heads == 0
  blocks:
    gqa:
      kind: gqa
      when: attends
      heads: heads
      kv_heads: kv_heads
      head_dim: head_size
      window: window
      v_dim: 0 if value_size == head_size else value_size
      top_k: picked_keys
      keys_as_values: keys_as_values
      borrowed_cache: borrows_cache
      output_gate: output_gate
      qk_norm: qk_norm
      qkv_bias: biased_qkv
      out_bias: biased_output
      sinks: sinks
      norm_bias: norm_bias
      modules:
        qkv_proj: under(attention_path, qkv_names)
        o_proj: under(attention_path, output_name)

attention_biases:
  keys:
    attention_bias: flag = false
  let:
    biased_qkv: attention_bias
    biased_output: attention_bias

# A window in the layers that `layer_types` marks; without that list, in all if there is one.
windows:
  keys:
    sliding_window: int = null
  let:
    known_layer_types: "['full_attention', 'sliding_attention']"
    usual_layer_type: "'sliding_attention' if slides else 'full_attention'"
    slides: sliding_window
    is_local: layer_type == 'sliding_attention'
    span: sliding_window or refuse('sliding_window')
    # A window as long as the longest context hides nothing.
    window: span if is_local and span < max_context else 0

# Every n-th layer is global.
periodic_windows:
  uses: windows
  keys:
    sliding_window_pattern: int = null
    _sliding_window_pattern: int = null
  let:
    slides: (i + 1) % (sliding_window_pattern or _sliding_window_pattern or usual_period)

mla:
  uses: decoder
  harmless: head_dim num_key_value_heads qk_head_dim
  keys:
    num_attention_heads: int
    q_lora_rank: int
    kv_lora_rank: int
    qk_nope_head_dim: int
    qk_rope_head_dim: int
    v_head_dim: int
  let:
    picked_keys: 0
    output_gate: false
    whole_queries: false
  blocks:
    mla:
      kind: mla
      when: attends
      heads: num_attention_heads
      q_rank: q_lora_rank
      kv_rank: kv_lora_rank
      nope_dim: qk_nope_head_dim
      rope_dim: qk_rope_head_dim
      v_dim: v_head_dim
      top_k: picked_keys
      output_gate: output_gate
      dcp_whole_queries: whole_queries
      modules:
        qkv_down: >-
          under(attention_path, 'kv_a_proj_with_mqa q_a_proj' if q_lora_rank else 'kv_a_proj_with_mqa')
        q_up: under(attention_path, 'q_b_proj' if q_lora_rank else 'q_proj')
        kv_up: under(attention_path, 'kv_b_proj')
        gate_proj: output_gate and under(attention_path, 'g_proj')
        o_proj: under(attention_path, 'o_proj')

# A `shared` layer has no indexer of its own: it reuses the picks of the last one.
indexer:
  harmless: index_share_for_mtp_iteration
  keys:
    index_n_heads: int
    index_head_dim: int
    index_topk: int
    indexer_types: texts = null
    index_topk_pattern: any = null
    index_topk_freq: int = 1
    index_skip_topk_offset: int = 2
  let:
    known_layer_types: "['full_attention', 'deepseek_sparse_attention', 'indexed_attention']"
    picked_keys: index_topk
    index_pool: 1
    indexer_type: >-
      indexer_types[i] if indexer_types else index_topk_pattern[i] if index_topk_pattern
      else 'full' if index_topk_freq <= 1 or max(i - index_skip_topk_offset + 1, 0) % index_topk_freq == 0
      else 'shared'
  require:
    indexer_types: >-
      not indexer_types or (len(indexer_types) == depth and indexer_type in ['full', 'shared'])
    index_topk_pattern: indexer_type in ['full', 'shared', 'F', 'S']
  blocks:
    indexer:
      kind: indexer
      when: attends and indexer_type in ['full', 'F']
      heads: index_n_heads
      head_dim: index_head_dim
      q_rank: q_lora_rank
      top_k: index_topk // index_pool
      pool: index_pool
      modules:
        index_q: under(attention_path, 'indexer.wq_b')
        index_k: under(attention_path, 'indexer.wk')
  unconfirmed:
    index_key_size: true

gdn:
  harmless: mamba_ssm_dtype
  keys:
    full_attention_interval: int = 4
    linear_num_key_heads: int
    linear_num_value_heads: int
    linear_key_head_dim: int
    linear_value_head_dim: int
    linear_conv_kernel_dim: int = 4
  let:
    known_layer_types: "['full_attention', 'linear_attention']"
    usual_layer_type: "'linear_attention' if (i + 1) % full_attention_interval else 'full_attention'"
    attends: layer_type == 'full_attention'
  require:
    linear_num_value_heads: linear_num_value_heads % linear_num_key_heads == 0
  blocks:
    gdn:
      kind: gdn
      when: not attends
      key_heads: linear_num_key_heads
      heads: linear_num_value_heads
      key_dim: linear_key_head_dim
      v_dim: linear_value_head_dim
      conv_width: linear_conv_kernel_dim
      modules:
        in_proj: under('linear_attn', 'in_proj_qkv|in_proj_qkvz in_proj_z|in_proj_qkvz')
        o_proj: under('linear_attn', 'out_proj')
  unconfirmed:
    chunked_flops: true

# The lists in `linear_attn_config` count layers from `first_layer`.
kda:
  harmless: linear_attn_config.gate_lower_bound linear_lower_bound mla_use_nope
  keys:
    linear_attn_config: group = null
    linear_attn_config.num_heads: int
    linear_attn_config.head_dim: int
    linear_attn_config.short_conv_kernel_size: int = 4
    linear_attn_config.kda_layers: ints = null
    linear_attn_config.full_attn_layers: ints = null
    linear_attn_config.use_full_rank_gate: flag = false
    linear_num_heads: int
    linear_head_dim: int
    linear_conv_kernel_dim: int = 4
  let:
    known_layer_types: "['full_attention', 'linear_attention']"
    listed_linear: i + first_layer in linear_attn_config.kda_layers
    usual_layer_type: "'linear_attention' if listed_linear else 'full_attention'"
    attends: layer_type != 'linear_attention'
    linear_size: linear_attn_config.head_dim if linear_attn_config else linear_head_dim
  require:
    linear_attn_config.kda_layers: >-
      (layer_types and not linear_attn_config.kda_layers) or listed_linear != attends
    linear_attn_config.full_attn_layers: >-
      linear_attn_config.full_attn_layers == null
      or (i + first_layer in linear_attn_config.full_attn_layers) == attends
  blocks:
    kda:
      kind: kda
      when: not attends
      heads: linear_attn_config.num_heads if linear_attn_config else linear_num_heads
      head_dim: linear_size
      decay_rank: linear_size
      gate_rank: 0 if linear_attn_config.use_full_rank_gate else linear_size
      conv_width: >-
        linear_attn_config.short_conv_kernel_size if linear_attn_config else linear_conv_kernel_dim
      modules:
        in_proj: under(attention_path, 'q_proj k_proj v_proj')
        o_proj: under(attention_path, 'o_proj')
  unconfirmed:
    chunked_flops: true
