spec: model/1
id: glm52
name: GLM-5.2
hf_ids:
  - zai-org/GLM-5.2
hidden: 6144
vocab: 154880
depth: 78
max_context: 1048576
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - kind: mla
    layers: all
    heads: 64
    q_rank: 2048
    kv_rank: 512
    nope_dim: 192
    rope_dim: 64
    v_dim: 256
    top_k: 2048
  - {kind: indexer, layers: '0-2, 6-74/4', heads: 32, head_dim: 128, q_rank: 2048, top_k: 2048}
  - {kind: mlp, layers: 0-2, width: 12288}
  - kind: moe
    layers: 3-77
    experts: 256
    top_k: 8
    width: 2048
    shared_width: 2048
    formats: {router: fp32}
  - {kind: head, layers: last}
unconfirmed: [index_key_size]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
