spec: model/1
id: qwen35
name: Qwen3.5-35B-A3B
order: 10
featured: true
hf_ids:
  - Qwen/Qwen3.5-35B-A3B
hidden: 2048
vocab: 248320
depth: 40
max_context: 262144
weights: bf16
ships_mtp: true
vision: {params: 446164992, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gdn, layers: all except 3-39/4, key_heads: 16, heads: 32, key_dim: 128, v_dim: 128}
  - kind: gqa
    layers: 3-39/4
    heads: 16
    kv_heads: 2
    head_dim: 256
    output_gate: true
    qk_norm: true
  - kind: moe
    layers: all
    experts: 256
    top_k: 8
    width: 512
    shared_width: 512
    shared_gate: true
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
siblings:
  - hf_ids:
      - Qwen/Qwen3.6-35B-A3B
      - Qwen/Qwen3.5-35B-A3B-Base
      - unsloth/Qwen3.5-35B-A3B
      - unsloth/Qwen3.6-35B-A3B
  - hf_ids: [unsloth/Qwen3.5-35B-A3B-GGUF, unsloth/Qwen3.6-35B-A3B-GGUF]
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids: [mlx-community/Qwen3.5-35B-A3B-4bit, mlx-community/Qwen3.6-35B-A3B-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [mlx-community/Qwen3.6-35B-A3B-8bit], quant: mlx-8bit, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "transformers 5.27.1, models/qwen3_5_moe"
    url: https://github.com/huggingface/transformers
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
