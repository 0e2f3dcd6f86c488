spec: model/1
id: glm47_flash
name: GLM-4.7-Flash
hf_ids:
  - zai-org/GLM-4.7-Flash
hidden: 2048
vocab: 154880
depth: 47
max_context: 202752
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: mla
    layers: all
    heads: 20
    q_rank: 768
    kv_rank: 512
    nope_dim: 192
    rope_dim: 64
    v_dim: 256
  - {kind: mlp, layers: 0, width: 10240}
  - {kind: moe, layers: 1-46, experts: 64, top_k: 4, width: 1536, shared_width: 1536}
  - {kind: head, layers: last}
assumed: [max_context]
sources:
  - title: "Shapes whose total equals the count that llama-bench reports"
