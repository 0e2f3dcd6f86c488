spec: model/1
id: qwen35_122b
name: Qwen3.5-122B-A10B
hf_ids:
  - Qwen/Qwen3.5-122B-A10B
hidden: 3072
vocab: 248320
depth: 48
max_context: 262144
weights: bf16
vision: {params: 450883584, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 3-47/4
    heads: 32
    kv_heads: 2
    head_dim: 256
    output_gate: true
    qk_norm: true
  - {kind: gdn, layers: all except 3-47/4, key_heads: 16, heads: 64, key_dim: 128, v_dim: 128}
  - kind: moe
    layers: all
    experts: 256
    top_k: 8
    width: 1024
    shared_width: 1024
    shared_gate: true
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
siblings:
  - {hf_ids: [unsloth/Qwen3.5-122B-A10B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [mlx-community/Qwen3.5-122B-A10B-4bit], quant: mlx-4bit, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
