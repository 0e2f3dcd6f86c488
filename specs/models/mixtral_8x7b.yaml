spec: model/1
id: mixtral_8x7b
name: Mixtral-8x7B
order: 110
hf_ids:
  - mistralai/Mixtral-8x7B-v0.1
hidden: 4096
vocab: 32000
depth: 32
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: moe, layers: all, experts: 8, top_k: 2, width: 14336}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [mistralai/Mixtral-8x7B-Instruct-v0.1]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
