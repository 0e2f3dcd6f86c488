spec: model/1
id: mistral_7b_v01
name: Mistral-7B-v0.1
hf_ids:
  - mistralai/Mistral-7B-v0.1
hidden: 4096
vocab: 32000
depth: 32
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128, window: 4096}
  - {kind: mlp, layers: all, width: 14336}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [mistralai/Mistral-7B-Instruct-v0.1]}
sources:
  - title: "config.json, as kept in inference-sim/inference-sim"
    url: https://github.com/inference-sim/inference-sim
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
