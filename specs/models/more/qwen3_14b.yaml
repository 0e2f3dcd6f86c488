spec: model/1
id: qwen3_14b
name: Qwen3-14B
hf_ids:
  - Qwen/Qwen3-14B
hidden: 5120
vocab: 151936
depth: 40
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 17408}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [Qwen/Qwen3-14B-Base], max_context: 32768}
  - {hf_ids: [unsloth/Qwen3-14B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3-14B-MLX-4bit], quant: mlx-4bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3-14B-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - {hf_ids: [Qwen/Qwen3-14B-AWQ], weights: int4_group128, assumed: [weights]}
  - {hf_ids: [Qwen/Qwen3-14B-FP8], weights: fp8_block, assumed: [weights]}
sources:
  - title: "config.json, as bundled with inference-sim"
    url: https://github.com/inference-sim/inference-sim
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
