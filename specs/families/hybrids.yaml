# Families that mix attention with state-space layers or short convolutions.

mamba:
  harmless: mamba_chunk_size use_mamba_kernels time_step_*
  absent: mamba_proj_bias
  keys:
    mamba_d_state: int
    mamba_d_conv: int = 4
    mamba_expand: int = 2
    mamba_conv_bias: flag = true
  let:
    is_mamba: not attends
    mamba_width: mamba_expand * hidden
    mamba_groups: 1
    step_rank: 0
  blocks:
    mamba2:
      kind: mamba2
      when: is_mamba
      heads: mamba_heads
      head_dim: mamba_width // mamba_heads
      state_dim: mamba_d_state or refuse('mamba_d_state')
      groups: mamba_groups
      decay_rank: step_rank
      conv_width: mamba_d_conv
      conv_bias: mamba_conv_bias
      modules:
        in_proj: under('mamba', 'in_proj')
        o_proj: under('mamba', 'out_proj')
  unconfirmed:
    chunked_flops: true

mamba_with_heads:
  uses: mamba
  keys:
    mamba_n_heads: int
    mamba_n_groups: int = 1
    mamba_d_head: any = auto
  let:
    mamba_heads: mamba_n_heads
    mamba_groups: mamba_n_groups
  require:
    mamba_n_heads: mamba_width % mamba_n_heads == 0
    mamba_n_groups: mamba_n_heads % mamba_n_groups == 0
    mamba_d_head: mamba_d_head in ['auto', mamba_width // mamba_n_heads]

# Every layer has both mixers, which share one norm.
falcon_h1:
  name: Falcon-H1
  types: falcon_h1
  uses: gqa attention_biases mamba_with_heads mlp small_vectors
  harmless: >-
    *_multiplier *_multipliers mamba_norm_before_gate mamba_rms_norm mlp_expansion_factor
  absent: projectors_bias attn_layer_indices
  keys:
    mamba_d_ssm: int = 1024
    mamba_use_mlp: flag = true
  let:
    known_layer_types: "['hybrid']"
    is_mamba: true
    mamba_width: mamba_d_ssm or mamba_expand * hidden
    mlp_path: "'feed_forward'"
  require:
    mamba_use_mlp: mamba_use_mlp
  notes:
    parallel_mixers: true

# Without experts, the shared network is the layer's only one.
granitemoehybrid:
  name: Granite 4
  types: granitemoehybrid
  uses: gqa mamba_with_heads granitemoe
  harmless: position_embedding_type init_method
  keys:
    layer_types: texts
    shared_intermediate_size: int
    normalization_function: text = rmsnorm
  let:
    known_layer_types: "['attention', 'full_attention', 'mamba', 'linear_attention']"
    attends: layer_type in ['attention', 'full_attention']
    experts: num_local_experts
    is_sparse: num_local_experts > 0
    shared_width: shared_intermediate_size
    dense_width: shared_intermediate_size
    mlp_path: "'shared_mlp'"
    shared_path: "'shared_mlp'"
    up_names: "'input_linear'"
    down_name: "'output_linear'"
    expert_names: "'input_linear output_linear'"
  require:
    normalization_function: normalization_function == 'rmsnorm'
  unconfirmed:
    chunked_flops: "'mamba' in layer_types or 'linear_attention' in layer_types"

# Mamba-1 has no heads. Runs of 64 channels stand for them, which only decides how TP may split it.
jamba:
  name: Jamba
  types: jamba
  uses: gqa mamba moe
  keys:
    attn_layer_period: int
    attn_layer_offset: int
    expert_layer_period: int
    expert_layer_offset: int
    mamba_dt_rank: any = auto
  let:
    attends: i % attn_layer_period == attn_layer_offset
    is_sparse: experts > 1 and i % expert_layer_period == expert_layer_offset
    expert_width: intermediate_size
    mamba_heads: mamba_width // 64
    step_rank: >-
      (hidden + 15) // 16 if mamba_dt_rank == 'auto' else mamba_dt_rank or refuse('mamba_dt_rank')
    mlp_path: "'feed_forward'"
    experts_path: "'feed_forward.experts'"
  require:
    mamba_expand: mamba_width % 64 == 0
  notes:
    mamba1: true

short_convolutions:
  blocks:
    mamba2:
      kind: mamba2
      when: not attends
      heads: heads
      head_dim: hidden // heads
      state_dim: 0
      groups: 1
      conv_width: conv_L_cache
      conv_bias: false
      modules:
        in_proj: under('conv', 'in_proj')
        o_proj: under('conv', 'out_proj')
  notes:
    short_convolution: true

lfm2_layers:
  uses: gqa tied_by_default
  harmless: >-
    *_init_scale *_use_xavier_init use_pos_enc theta
  absent: conv_bias
  keys:
    conv_L_cache: int = 3
    conv_dim: int = null
    conv_dim_out: int = null
    block_dim: int = null
    num_heads: int = null
    block_use_swiglu: flag = true
    full_attn_idxs: ints = null
    tie_embedding: flag = null
  let:
    known_layer_types: "['full_attention', 'conv']"
    usual_layer_type: >-
      'full_attention' if full_attn_idxs == null or i in full_attn_idxs else 'conv'
    attends: layer_type == 'full_attention'
    qk_norm: true
    tied: tie_word_embeddings if tie_embedding == null else tie_embedding
    output_name: "'out_proj'"
    mlp_path: "'feed_forward'"
    up_names: "'w1 w3'"
    down_name: "'w2'"
  require:
    conv_dim: conv_dim in [null, hidden]
    conv_dim_out: conv_dim_out in [null, hidden]
    block_dim: block_dim in [null, hidden]
    num_heads: num_heads in [null, heads]
    num_attention_heads: hidden % heads == 0
    block_use_swiglu: block_use_swiglu

lfm2:
  name: LFM2
  types: lfm2
  uses: gqa short_convolutions mlp lfm2_layers
  keys:
    block_ff_dim: int = null
    block_auto_adjust_ff_dim: flag = true
    block_ffn_dim_multiplier: any = 1
    block_multiple_of: int = 256
  let:
    given_width: block_ff_dim or intermediate_size
    cut_width: 2 * given_width // 3
    scaled_width: scaled(cut_width, block_ffn_dim_multiplier)
    dense_width: >-
      given_width if not block_auto_adjust_ff_dim
      else cut_width if block_ffn_dim_multiplier == null
      else (scaled_width + block_multiple_of - 1) // block_multiple_of * block_multiple_of

lfm2_moe:
  name: LFM2 MoE
  types: lfm2_moe
  uses: gqa short_convolutions moe lfm2_layers
  harmless: use_expert_bias
  keys:
    num_dense_layers: int = 2
  let:
    is_sparse: i >= num_dense_layers
    experts_path: "'feed_forward.experts'"
