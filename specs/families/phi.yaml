phi:
  name: Phi-2
  types: phi
  uses: gqa mlp small_vectors
  keys:
    num_key_value_heads: int = null
    qk_layernorm: flag = false
  let:
    gated: false
    qk_norm: qk_layernorm
    biased_qkv: true
    biased_output: true
    biased_mlp: true
    output_name: "'dense'"
    up_names: "'fc1'"
    down_name: "'fc2'"
  notes:
    parallel_block: true

phi3:
  name: Phi-3 and Phi-4
  types: phi3
  uses: gqa windows mlp
  harmless: interpolate_factor full_attn_mod
  keys:
    num_key_value_heads: int = null

phi3_multimodal:
  name: Phi-3 and Phi-4
  types: phi3_v phi4mm phi4_multimodal
  uses: phi3
  harmless: embd_layer img_processor speech_lora
  keys:
    num_key_value_heads: int

phimoe:
  name: Phi-3.5-MoE
  types: phimoe
  uses: mixtral attention_biases small_vectors
  keys:
    lm_head_bias: flag = false
