spec: model/1
id: phi2
name: Phi-2
hf_ids:
  - microsoft/phi-2
hidden: 2560
vocab: 51200
depth: 32
max_context: 2048
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 32, head_dim: 80, qkv_bias: true, out_bias: true}
  - {kind: mlp, layers: all, width: 10240, gated: false, bias: true}
  - {kind: head, layers: last}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
