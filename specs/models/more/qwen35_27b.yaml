spec: model/1
id: qwen35_27b
name: Qwen3.5-27B
hf_ids:
  - Qwen/Qwen3.5-27B
hidden: 5120
vocab: 248320
depth: 64
max_context: 262144
weights: bf16
vision: {params: 460320768, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 3-63/4
    heads: 24
    kv_heads: 4
    head_dim: 256
    output_gate: true
    qk_norm: true
  - {kind: gdn, layers: all except 3-63/4, key_heads: 16, heads: 48, key_dim: 128, v_dim: 128}
  - {kind: mlp, layers: all, width: 17408}
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
siblings:
  - {hf_ids: [Qwen/Qwen3.6-27B, unsloth/Qwen3.5-27B, unsloth/Qwen3.6-27B]}
  - {hf_ids: [unsloth/Qwen3.5-27B-GGUF, unsloth/Qwen3.6-27B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [mlx-community/Qwen3.5-27B-4bit, mlx-community/Qwen3.6-27B-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [mlx-community/Qwen3.6-27B-8bit], quant: mlx-8bit, assumed: [quant]}
sources:
  - title: "config.json, as kept in ai-dynamo/aiconfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
