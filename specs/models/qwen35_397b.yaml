spec: model/1
id: qwen35_397b
name: Qwen3.5-397B-A17B
order: 160
hf_ids:
  - Qwen/Qwen3.5-397B-A17B
hidden: 4096
vocab: 248320
depth: 60
max_context: 262144
weights: bf16
ships_mtp: true
vision: {params: 455602176, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gdn, layers: all except 3-59/4, key_heads: 16, heads: 64, key_dim: 128, v_dim: 128}
  - kind: gqa
    layers: 3-59/4
    heads: 32
    kv_heads: 2
    head_dim: 256
    output_gate: true
    qk_norm: true
  - kind: moe
    layers: all
    experts: 512
    top_k: 10
    width: 1024
    shared_width: 1024
    shared_gate: true
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
siblings:
  - {hf_ids: [unsloth/Qwen3.5-397B-A17B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3.5-397B-A17B-MLX-4bit], quant: mlx-4bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3.5-397B-A17B-MLX-6bit], quant: mlx-6bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3.5-397B-A17B-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
