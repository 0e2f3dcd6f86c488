# The type that llama-quantize gives each tensor. `id` is the file's `general.file_type`.
#
# A matrix takes its mix's `type`, unless the mix has rules for its role. The first rule whose
# condition holds then decides. rooflab/catalog/gguf/mixes.py defines the conditions.
# A mix that llama-quantize refuses to make without an importance matrix has the rules that apply
# with one. The others have the rules that apply without.
sources:
  - {title: "llama.cpp, src/llama-quant.cpp", url: https://github.com/ggml-org/llama.cpp}
  - {title: "mlx-lm 0.32.2, utils.py and models/", url: https://github.com/ml-explore/mlx-lm}

# A tensor that is not named here has no rules. A tied embedding has the role `output`.
roles:
  output: [output]
  token_embd: [token_embd, per_layer_token_embd]
  attn_q: [attn_q]
  attn_k: [attn_k, indexer.attn_k]
  attn_v: [attn_v, attn_qkv]
  attn_output: [attn_output]
  ffn_gate: [ffn_gate, ffn_gate_exps, ffn_gate_shexp]
  ffn_up: [ffn_up, ffn_up_exps, ffn_up_shexp]
  ffn_down: [ffn_down, ffn_down_exps, ffn_down_shexp]

# The matrices that keep the converter's type in every mix. So do all vectors, which are F32.
kept: {ffn_gate_inp: F32, ffn_gate_inp_shexp: F32, hc_fn: F32, per_layer_model_proj: BF16}

# The models whose files hold queries, keys and values as one tensor.
fused_qkv:
  families: [phi3, phi3_multimodal, falcon]
  hub_prefixes: [phi-3-, phi-3.5-mini, phi-4, falcon-7b]  # of the name after the owner

mixes:
  F32: {id: 0, type: F32}
  F16: {id: 1, type: F16}
  BF16: {id: 32, type: BF16}
  Q8_0: {id: 7, type: Q8_0, output: Q8_0}
  Q6_K: {id: 18, type: Q6_K, rules: &usual {attn_k: &k {eight_experts: Q8_0}, attn_v: *k}}
  Q5_1: {id: 9, type: Q5_1, rules: *usual}
  Q5_K_M:
    id: 17
    type: Q5_K
    rules: {attn_k: *k, attn_v: {eight_experts: Q8_0, favoured: Q6_K}, ffn_down: {favoured: Q6_K}}
  Q5_K_S: {id: 16, type: Q5_K, rules: *usual}
  Q5_0: {id: 8, type: Q5_0, rules: *usual}
  Q4_1: {id: 3, type: Q4_1, rules: *usual}
  Q4_K_M:
    id: 15
    type: Q4_K
    rules:
      attn_k: *k
      attn_v: {eight_experts: Q8_0, favoured: Q6_K, large: Q5_K}
      attn_output: &o {eight_experts: Q5_K}
      ffn_down: {favoured: Q6_K}
  Q4_K_S:
    id: 14
    type: Q4_K
    rules:
      attn_k: *k
      attn_v: {eight_experts: Q8_0, first_four: Q5_K, large: Q5_K}
      attn_output: *o
      ffn_down: {first_eighth: Q5_K}
  Q4_0: {id: 2, type: Q4_0, rules: *usual}
  IQ4_NL:
    id: 25
    type: IQ4_NL
    rules: &iq4
      attn_k: *k
      attn_v: {eight_experts: Q8_0, grouped: Q5_K}
      attn_output: *o
      ffn_down: {first_eighth: Q5_K}
  IQ4_XS: {id: 30, type: IQ4_XS, rules: *iq4}
  MXFP4: {id: 38, type: Q8_0, output: Q8_0, experts: MXFP4}
  Q3_K_L:
    id: 13
    type: Q3_K
    rules:
      attn_k: *k
      attn_v: {eight_experts: Q8_0, always: Q5_K}
      attn_output: {eight_experts: Q3_K, always: Q5_K}
      ffn_down: {always: Q5_K}
  Q3_K_M:
    id: 12
    type: Q3_K
    rules:
      attn_k: *k
      attn_v: {eight_experts: Q8_0, first_two: Q5_K, large: Q5_K, always: Q4_K}
      attn_output: {eight_experts: Q5_K, always: Q4_K}
      ffn_down: {first_sixteenth: Q5_K, always: Q4_K}
  Q3_K_S:
    id: 11
    type: Q3_K
    rules: {attn_k: *k, attn_v: {eight_experts: Q8_0, large: Q5_K}, attn_output: *o}
  IQ3_M:
    id: 27
    type: IQ3_S
    rules:
      attn_k: *k
      attn_v: {eight_experts: Q8_0, large: Q5_K, always: Q4_K}
      attn_output: {eight_experts: Q5_K, always: Q4_K}
      ffn_down: {first_eighth: Q4_K, favoured_with_eight_experts: Q4_K}
  IQ3_S:
    id: 26
    type: IQ3_S
    rules:
      attn_k: *k
      attn_v: &v {eight_experts: Q8_0, large: Q5_K, grouped: Q4_K}
      attn_output: *o
  IQ3_XS:
    id: 22
    type: IQ3_S
    rules:
      attn_q: {always: IQ3_XXS}
      attn_k: {eight_experts: Q8_0, always: IQ3_XXS}
      attn_v: *v
      attn_output: *o
      ffn_gate: {middle: IQ3_XXS}
      ffn_up: {middle: IQ3_XXS}
  IQ3_XXS:
    id: 23
    type: IQ3_XXS
    output: Q5_K
    rules:
      token_embd: {always: IQ3_S}
      attn_q: {always: IQ2_S}
      attn_k: {eight_experts: Q8_0, always: IQ2_S}
      attn_v: *v
      attn_output: {eight_experts: Q5_K, always: IQ3_S}
  Q2_K:
    id: 10
    type: Q2_K
    rules:
      attn_k: *k
      attn_v: {eight_experts: Q8_0, large: Q5_K, grouped: Q4_K, always: Q3_K}
      attn_output: {eight_experts: Q5_K, always: Q3_K}
      ffn_down: {always: Q3_K}
  Q2_K_S: {id: 21, type: Q2_K, rules: {attn_k: *k, attn_v: *v, ffn_down: {first_eighth: Q4_K}}}
  IQ2_M:
    id: 29
    type: IQ2_S
    output: Q5_K
    rules: &iq2_s
      token_embd: {always: IQ3_S}
      attn_k: {eight_experts: Q4_K}
      attn_v: {grouped: Q4_K, four_experts_or_more: Q4_K, always: IQ3_S}
      attn_output: {eight_experts: Q5_K, always: IQ3_S}
      ffn_down: {first_eighth_by_count: IQ3_S}
  IQ2_S: {id: 28, type: IQ2_XS, output: Q5_K, rules: *iq2_s}
  IQ2_XS:
    id: 20
    type: IQ2_XS
    output: Q5_K
    rules: &iq2
      token_embd: {always: Q2_K}
      attn_k: {eight_experts: Q4_K}
      attn_v: {grouped: Q4_K, four_experts_or_more: Q4_K, always: Q2_K}
      attn_output: *o
      ffn_down: {first_eighth_by_count: Q2_K}
  IQ2_XXS: {id: 19, type: IQ2_XXS, output: Q5_K, rules: *iq2}
  IQ1_M:
    id: 31
    type: IQ1_M
    output: Q5_K
    rules: &iq1 {<<: *iq2, attn_output: {eight_experts: Q5_K, always: IQ2_XXS}}
  IQ1_S: {id: 24, type: IQ1_S, output: Q5_K, rules: *iq1}

# File types that a file may have, and that rooflab has no rules to make.
other_file_types: {36: TQ1_0, 37: TQ2_0, 39: NVFP4, 40: Q1_0, 41: Q2_0}

# MLX gives each group of weights a 16-bit scale and a 16-bit offset. A row that is no whole number
# of groups stays in 16 bits, as vectors do.
mlx:
  bits: [8, 6, 5, 4, 3, 2]
  groups: {"": 64, -g32: 32, -g128: 128}
  group_bytes: 4
  # Most families' routers take this. Some keep theirs in 16 bits, which is not modelled.
  router: {bits: 8, group: 64}
