llama:
  name: Llama
  types: llama
  uses: gqa attention_biases mlp
  keys:
    num_key_value_heads: int = null
    mlp_bias: flag = false
  let:
    biased_mlp: mlp_bias

# A wrapper's text_config leaves out the values that are transformers' defaults.
llava:
  name: Llama
  wrappers: llava llava_next llava_next_video idefics3 smolvlm
  holds: llama
  uses: llama
  harmless: perceiver_config pixel_shuffle_factor use_resampler neftune_noise_alpha
  absent: qk_layer_norms
  keys:
    hidden_size: int = 4096
    intermediate_size: int = 11008
    num_hidden_layers: int = 32
    num_attention_heads: int = 32
    vocab_size: int = 32000
    max_position_embeddings: int = 2048

# Only to say why it is refused: no block kind attends to an image's tokens.
mllama:
  name: Llama 3.2 Vision
  types: mllama_text_model
  wrappers: mllama
  uses: llama
  keys:
    cross_attention_layers: ints
  require:
    cross_attention_layers: not cross_attention_layers

llama4:
  name: Llama 4
  types: llama4_text
  wrappers: llama4
  uses: gqa attention_biases moe
  harmless: attn_scale attn_temperature_tuning floor_scale for_llm_compressor
  keys:
    head_dim: int = 128
    use_qk_norm: flag = true # not read: this norm has no weights
    intermediate_size_mlp: int
    interleave_moe_layer_step: int = 1
    moe_layers: ints = null
    no_rope_layers: ints = null
    no_rope_layer_interval: int = 4
    attention_chunk_size: int = 8192
  let:
    known_layer_types: "['full_attention', 'chunked_attention']"
    rotates: no_rope_layers[i] if no_rope_layers else (i + 1) % no_rope_layer_interval
    usual_layer_type: "'chunked_attention' if rotates else 'full_attention'"
    window: attention_chunk_size if layer_type == 'chunked_attention' else 0
    is_sparse: >-
      (i + 1) % interleave_moe_layer_step == 0 if moe_layers == null else i in moe_layers
    dense_width: intermediate_size_mlp
    expert_width: intermediate_size
    shared_width: intermediate_size
    mlp_path: "'feed_forward'"
    experts_path: "'feed_forward.experts'"
    shared_path: "'feed_forward.shared_expert'"
  notes:
    chunked: attention_chunk_size

muse_glimmer:
  name: Muse Glimmer
  types: muse_glimmer_text
  wrappers: muse_glimmer
  uses: gqa windows mlp post_norms
  harmless: qk_scale_factor output_multiplier
  keys:
    head_dim: int = 128
    sliding_window: int = 2048
  let:
    slides: (depth - 1 - i) % 4
    output_gate: true

muse_spark:
  name: Muse Spark
  types: muse_spark_text
  wrappers: muse_spark
  uses: gqa windows dense_then_moe post_norms
  harmless: qk_scale_factor output_multiplier residual_gate_temperature
  keys:
    head_dim: int = 64
    sliding_window: int = 2048
    moe_hidden_size: int
    first_k_dense_replace: int = 0
    n_shared_experts: int = 0
  let:
    slides: (depth - 1 - i) % 4
    output_gate: true
    qk_norm: true
    latent: moe_hidden_size
    expert_norm: true
    router_format: "'fp32'"
    blends: true
