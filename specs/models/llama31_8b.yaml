spec: model/1
id: llama31_8b
name: Llama-3.1-8B
order: 80
hf_ids:
  - meta-llama/Meta-Llama-3.1-8B
  - meta-llama/Llama-3.1-8B
  - meta-llama/Llama-3.1-8B-Instruct
hidden: 4096
vocab: 128256
depth: 32
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 14336}
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - meta-llama/Meta-Llama-3.1-8B-Instruct
      - deepseek-ai/DeepSeek-R1-Distill-Llama-8B
      - NousResearch/Hermes-3-Llama-3.1-8B
      - nvidia/Llama-3.1-Nemotron-Nano-8B-v1
      - unsloth/Meta-Llama-3.1-8B
      - unsloth/Llama-3.1-8B
      - unsloth/Llama-3.1-8B-Instruct
      - unsloth/Meta-Llama-3.1-8B-Instruct
  - {hf_ids: [meta-llama/Meta-Llama-3-8B, meta-llama/Meta-Llama-3-8B-Instruct], max_context: 8192}
  - {hf_ids: [shisa-ai/shisa-v2-llama3.1-8b], assumed: [max_context]}
  - hf_ids:
      - RedHatAI/Meta-Llama-3.1-8B-FP8
      - RedHatAI/Meta-Llama-3.1-8B-Instruct-FP8-dynamic
      - RedHatAI/Meta-Llama-3.1-8B-Instruct-FP8
    weights: fp8_tensor
    assumed: [weights]
  - hf_ids: [unsloth/Llama-3.1-8B-Instruct-GGUF, unsloth/DeepSeek-R1-Distill-Llama-8B-GGUF]
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids: [RedHatAI/Meta-Llama-3.1-8B-Instruct-quantized.w4a16]
    weights: int4_group128
    assumed: [weights]
  - hf_ids: [mlx-community/Meta-Llama-3-8B-Instruct-4bit]
    max_context: 8192
    quant: mlx-4bit
    assumed: [quant]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
    covers: [siblings]
