spec: model/1
id: smollm2_135m
name: SmolLM2-135M
hf_ids:
  - HuggingFaceTB/SmolLM2-135M-Instruct
hidden: 576
vocab: 49152
depth: 30
max_context: 8192
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 9, kv_heads: 3, head_dim: 64}
  - {kind: mlp, layers: all, width: 1536}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [HuggingFaceTB/SmolLM2-135M]}
  - hf_ids: [unsloth/SmolLM2-135M-Instruct-GGUF, bartowski/SmolLM2-135M-Instruct-GGUF]
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "config.json"
    url: https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
