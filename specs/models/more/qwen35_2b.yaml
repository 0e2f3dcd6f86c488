spec: model/1
id: qwen35_2b
name: Qwen3.5-2B
hf_ids:
  - Qwen/Qwen3.5-2B
hidden: 2048
vocab: 248320
depth: 24
max_context: 262144
weights: bf16
vision: {params: 331087872, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 3-23/4
    heads: 8
    kv_heads: 2
    head_dim: 256
    output_gate: true
    qk_norm: true
  - {kind: gdn, layers: all except 3-23/4, key_heads: 16, heads: 16, key_dim: 128, v_dim: 128}
  - {kind: mlp, layers: all, width: 6144}
  - {kind: head, layers: last, tied: true}
unconfirmed: [chunked_flops]
assumed: [vision]
siblings:
  - {hf_ids: [Qwen/Qwen3.5-2B-Base, unsloth/Qwen3.5-2B]}
  - {hf_ids: [unsloth/Qwen3.5-2B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [mlx-community/Qwen3.5-2B-4bit], quant: mlx-4bit, assumed: [quant]}
  - {hf_ids: [mlx-community/Qwen3.5-2B-6bit], quant: mlx-6bit, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
