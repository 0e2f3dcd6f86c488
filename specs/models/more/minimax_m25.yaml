spec: model/1
id: minimax_m25
name: MiniMax-M2.5
hf_ids:
  - MiniMaxAI/MiniMax-M2.5
hidden: 3072
vocab: 200064
depth: 62
max_context: 196608
weights: fp8_block
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 48, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 256, top_k: 8, width: 1536}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [MiniMaxAI/MiniMax-M2, MiniMaxAI/MiniMax-M2.1]}
  - {hf_ids: [MiniMaxAI/MiniMax-M2.7], max_context: 204800}
  - {hf_ids: [unsloth/MiniMax-M2.5-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [lmstudio-community/MiniMax-M2.5-MLX-4bit, lmstudio-community/MiniMax-M2-MLX-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - hf_ids: [lmstudio-community/MiniMax-M2.5-MLX-6bit, lmstudio-community/MiniMax-M2-MLX-6bit]
    quant: mlx-6bit
    assumed: [quant]
  - hf_ids: [lmstudio-community/MiniMax-M2.5-MLX-8bit, lmstudio-community/MiniMax-M2-MLX-8bit]
    quant: mlx-8bit
    assumed: [quant]
  - {hf_ids: [unsloth/MiniMax-M2.7-GGUF], max_context: 204800, quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
