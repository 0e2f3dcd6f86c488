spec: model/1
id: jamba_mini
name: Jamba-52B
hf_ids:
  - ai21labs/Jamba-v0.1
hidden: 4096
vocab: 65536
depth: 32
max_context: 262144
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 4-28/8, heads: 32, kv_heads: 8, head_dim: 128}
  - kind: mamba2
    layers: all except 4-28/8
    heads: 128
    head_dim: 64
    state_dim: 16
    groups: 1
    decay_rank: 256
  - {kind: mlp, layers: 0-30/2, width: 14336}
  - {kind: moe, layers: 1-31/2, experts: 16, top_k: 2, width: 14336}
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
notes: [import.note.mamba1]
siblings:
  - {hf_ids: [ai21labs/AI21-Jamba-Mini-1.5]}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
