spec: model/1
id: glm5
name: GLM-5
order: 220
hf_ids:
  - zai-org/GLM-5
hidden: 6144
vocab: 154880
depth: 78
max_context: 202752
weights: bf16
ships_mtp: true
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
  - {kind: indexer, layers: all, heads: 32, head_dim: 128, q_rank: 2048, top_k: 2048}
  - {kind: mlp, layers: 0-2, width: 12288}
  - {kind: moe, layers: 3-77, experts: 256, top_k: 8, width: 2048, shared_width: 2048}
  - {kind: head, layers: last}
unconfirmed: [index_key_size]
siblings:
  - {hf_ids: [zai-org/GLM-5.1]}
  - {hf_ids: [unsloth/GLM-5-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
