spec: model/1
id: yi_34b
name: Yi-34B
hf_ids:
  - 01-ai/Yi-34B
hidden: 7168
vocab: 64000
depth: 60
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 56, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 20480}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [01-ai/Yi-1.5-34B, 01-ai/Yi-1.5-34B-Chat]}
sources:
  - title: "config.json, as kept in inference-sim/inference-sim"
    url: https://github.com/inference-sim/inference-sim
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
