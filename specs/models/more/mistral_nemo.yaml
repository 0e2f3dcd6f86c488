spec: model/1
id: mistral_nemo
name: Mistral-Nemo-12B
hf_ids:
  - mistralai/Mistral-Nemo-Instruct-2407
hidden: 5120
vocab: 131072
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 14336}
  - {kind: head, layers: last}
siblings:
  - hf_ids: [unsloth/Mistral-Nemo-Instruct-2407-GGUF, bartowski/Mistral-Nemo-Instruct-2407-GGUF]
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "config.json, as kept in inference-sim/inference-sim"
    url: https://github.com/inference-sim/inference-sim
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
