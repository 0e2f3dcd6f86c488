spec: model/1
id: mistral_small4
name: Mistral-Small-4-119B
hf_ids:
  - mistralai/Mistral-Small-4-119B-2603
hidden: 4096
vocab: 131072
depth: 36
max_context: 1048576
weights: fp8_tensor
ships_mtp: false
vision: {params: 428421120, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - kind: mla
    layers: all
    heads: 32
    q_rank: 1024
    kv_rank: 256
    nope_dim: 64
    rope_dim: 64
    v_dim: 128
  - {kind: moe, layers: all, experts: 128, top_k: 4, width: 2048, shared_width: 2048}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "KAITO's model catalog"
    url: https://github.com/kaito-project/kaito
