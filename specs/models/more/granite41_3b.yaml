spec: model/1
id: granite41_3b
name: Granite-4.1-3B
hf_ids:
  - ibm-granite/granite-4.1-3b
hidden: 2560
vocab: 100352
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 64}
  - {kind: mlp, layers: all, width: 8192}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [ibm-granite/granite-4.0-micro, ibm-granite/granite-4.0-micro-base]}
  - {hf_ids: [unsloth/granite-4.0-micro-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
