spec: model/1
id: qwen3_8b
name: Qwen3-8B
hf_ids:
  - Qwen/Qwen3-8B
hidden: 4096
vocab: 151936
depth: 36
max_context: 40960
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 12288}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [Qwen/Qwen3-8B-Base, unsloth/Qwen3-8B-Base], max_context: 32768}
  - {hf_ids: [deepseek-ai/DeepSeek-R1-0528-Qwen3-8B], max_context: 131072}
  - {hf_ids: [unsloth/Qwen3-8B]}
  - {hf_ids: [unsloth/Qwen3-8B-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [mlx-community/Qwen3-8B-4bit, lmstudio-community/Qwen3-8B-MLX-4bit]
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [lmstudio-community/Qwen3-8B-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - hf_ids: [Qwen/Qwen3-8B-AWQ, RedHatAI/Qwen3-8B-quantized.w4a16]
    weights: int4_group128
    assumed: [weights]
  - {hf_ids: [Qwen/Qwen3-8B-FP8], weights: fp8_block}
  - {hf_ids: [RedHatAI/Qwen3-8B-FP8-dynamic], weights: fp8_tensor, assumed: [weights]}
  - hf_ids: [unsloth/DeepSeek-R1-0528-Qwen3-8B-GGUF]
    max_context: 131072
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids: [lmstudio-community/DeepSeek-R1-0528-Qwen3-8B-MLX-4bit]
    max_context: 131072
    quant: mlx-4bit
    assumed: [quant]
  - hf_ids: [lmstudio-community/DeepSeek-R1-0528-Qwen3-8B-MLX-8bit]
    max_context: 131072
    quant: mlx-8bit
    assumed: [quant]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
