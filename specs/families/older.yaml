# Families whose configs name their sizes in their own ways.

chatglm:
  name: ChatGLM
  types: chatglm
  uses: gqa mlp
  harmless: >-
    apply_query_key_layer_scaling apply_residual_connection_post_layernorm attention_softmax_in_fp32
    bias_dropout_fusion fp32_residual_connection original_rope
  absent: add_bias_linear quantization_bit pre_seq_len prefix_projection
  keys:
    num_layers: int
    num_hidden_layers: int = null
    padded_vocab_size: int
    seq_length: int
    ffn_hidden_size: int
    kv_channels: int
    multi_query_attention: flag = false
    multi_query_group_num: int = 1
    add_qkv_bias: flag = false
    rmsnorm: flag = true
    post_layer_norm: flag = true
  let:
    depth: num_layers
    vocab: padded_vocab_size
    max_context: seq_length
    kv_heads: multi_query_group_num if multi_query_attention else heads
    head_size: kv_channels
    biased_qkv: add_qkv_bias
    dense_width: ffn_hidden_size
    attention_path: "'self_attention'"
    qkv_names: "'query_key_value'"
    output_name: "'dense'"
    up_names: "'dense_h_to_4h'"
    down_name: "'dense_4h_to_h'"
  require:
    architectures: >-
      not architectures or architectures[0] in ['ChatGLMModel', 'ChatGLMForConditionalGeneration']
    num_hidden_layers: num_hidden_layers in [null, depth]
    num_key_value_heads: true
    multi_query_group_num: heads % kv_heads == 0
    rmsnorm: rmsnorm
    post_layer_norm: post_layer_norm
    vision_config: not vision_config
    # Its code never shares the two matrices.
    tie_word_embeddings: not tie_word_embeddings

# One LayerNorm that both sublayers share has as many parameters as the blocks' two plain norms.
falcon:
  name: Falcon
  types: falcon
  uses: gqa mlp tied_by_default
  harmless: alibi apply_residual_connection_post_layernorm activation
  keys:
    max_position_embeddings: int = 2048
    num_kv_heads: int = null
    multi_query: flag = true
    new_decoder_architecture: flag = false
    parallel_attn: flag = true
    num_ln_in_parallel_attn: int = null
    ffn_hidden_size: int = null
    bias: flag = false
  let:
    kv_heads: 1 if multi_query and not new_decoder_architecture else num_kv_heads or heads
    head_size: hidden // heads
    gated: false
    dense_width: ffn_hidden_size or 4 * hidden
    biased_qkv: bias
    biased_output: bias
    biased_mlp: bias
    norm_bias: >-
      not parallel_attn or (num_ln_in_parallel_attn or (2 if new_decoder_architecture else 1)) == 2
    final_norm_bias: true
    attention_path: "'self_attention'"
    qkv_names: "'query_key_value'"
    output_name: "'dense'"
    up_names: "'dense_h_to_4h'"
    down_name: "'dense_4h_to_h'"
  require:
    num_key_value_heads: true
    num_kv_heads: heads % kv_heads == 0
  notes:
    parallel_block: parallel_attn

gpt2:
  name: GPT-2
  types: gpt2
  uses: gqa mlp tied_by_default
  harmless: >-
    activation_function n_ctx n_special predict_special_tokens summary_* reorder_and_upcast_attn
    scale_attn_*
  keys:
    n_embd: int
    n_head: int
    n_layer: int
    n_positions: int
    n_inner: int = null
  let:
    hidden: n_embd
    depth: n_layer
    max_context: n_positions
    positions: n_positions
    heads: n_head
    kv_heads: n_head
    head_size: hidden // heads
    gated: false
    dense_width: n_inner or 4 * hidden
    biased_qkv: true
    biased_output: true
    biased_mlp: true
    norm_bias: true
    attention_path: "'attn'"
    qkv_names: "'c_attn'"
    output_name: "'c_proj'"
    up_names: "'c_fc'"
    down_name: "'c_proj'"
  require:
    architectures: not architectures or architectures[0] == 'GPT2LMHeadModel'
    n_head: hidden % heads == 0

internlm2:
  name: InternLM2
  types: internlm2
  uses: gqa mlp
  keys:
    num_key_value_heads: int = null
    bias: flag = true
  let:
    biased_qkv: bias
    biased_output: bias
    attention_path: "'attention'"
    qkv_names: "'wqkv'"
    output_name: "'wo'"
    mlp_path: "'feed_forward'"
    up_names: "'w1 w3'"
    down_name: "'w2'"
