spec: model/1
id: llama31_70b
name: Llama-3.1-70B
order: 90
hf_ids:
  - meta-llama/Meta-Llama-3.1-70B
  - meta-llama/Llama-3.1-70B
  - meta-llama/Llama-3.1-70B-Instruct
hidden: 8192
vocab: 128256
depth: 80
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 28672}
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - meta-llama/Llama-3.3-70B-Instruct
      - meta-llama/Meta-Llama-3.1-70B-Instruct
      - deepseek-ai/DeepSeek-R1-Distill-Llama-70B
      - nvidia/Llama-3.1-Nemotron-70B-Instruct-HF
      - unsloth/Llama-3.3-70B-Instruct
  - {hf_ids: [meta-llama/Meta-Llama-3-70B, meta-llama/Meta-Llama-3-70B-Instruct], max_context: 8192}
  - {hf_ids: [shisa-ai/shisa-v2-llama3.3-70b], assumed: [max_context]}
  - hf_ids:
      - unsloth/Llama-3.3-70B-Instruct-GGUF
      - bartowski/Llama-3.3-70B-Instruct-GGUF
      - unsloth/DeepSeek-R1-Distill-Llama-70B-GGUF
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - RedHatAI/Llama-3.3-70B-Instruct-FP8-dynamic
      - RedHatAI/Meta-Llama-3.1-70B-Instruct-FP8
      - RedHatAI/DeepSeek-R1-Distill-Llama-70B-FP8-dynamic
    weights: fp8_tensor
    assumed: [weights]
  - hf_ids: [RedHatAI/Meta-Llama-3.1-70B-Instruct-quantized.w4a16]
    weights: int4_group128
    assumed: [weights]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
    covers: [siblings]
