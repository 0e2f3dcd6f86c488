spec: model/1
id: olmo3_32b
name: Olmo-3-32B
hf_ids:
  - allenai/Olmo-3-32B-Think
hidden: 5120
vocab: 100278
depth: 64
max_context: 65536
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 3-63/4
    heads: 40
    kv_heads: 8
    head_dim: 128
    window: 4096
    qk_norm: true
  - {kind: gqa, layers: 3-63/4, heads: 40, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 27648}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [allenai/Olmo-3.1-32B-Think, allenai/Olmo-3.1-32B-Instruct, allenai/Olmo-3-1125-32B]}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
