spec: model/1
id: qwen3_32b
name: Qwen3-32B
order: 120
hf_ids:
  - Qwen/Qwen3-32B
hidden: 5120
vocab: 151936
depth: 64
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 25600}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [unsloth/Qwen3-32B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3-32B-MLX-4bit], quant: mlx-4bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Qwen3-32B-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - hf_ids: [Qwen/Qwen3-32B-AWQ, RedHatAI/Qwen3-32B-quantized.w4a16]
    weights: int4_group128
    assumed: [weights]
  - {hf_ids: [RedHatAI/Qwen3-32B-FP8-dynamic], weights: fp8_tensor, assumed: [weights]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
