spec: model/1
id: mixtral_8x22b
name: Mixtral-8x22B
hf_ids:
  - mistralai/Mixtral-8x22B-Instruct-v0.1
hidden: 6144
vocab: 32768
depth: 56
max_context: 65536
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 48, kv_heads: 8, head_dim: 128}
  - {kind: moe, layers: all, experts: 8, top_k: 2, width: 16384}
  - {kind: head, layers: last}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
