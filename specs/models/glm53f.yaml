spec: model/1
id: glm53f
name: GLM-5.3-Flash
order: 30
featured: true
hf_ids:
  - zai-org/GLM-5.3-Flash
hidden: 4096
vocab: 154880
depth: 45
max_context: 1048576
weights: fp8_block
ships_mtp: true
vision: {params: 563240960, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - kind: kda
    layers: all except 3-43/4
    heads: 64
    head_dim: 128
    decay_rank: 128
    gate_rank: 128
    formats: {all: bf16}
  # 512 picked groups of four tokens, and up to three tokens of the unfinished group.
  - kind: mla
    layers: 3-43/4
    heads: 64
    q_rank: 1536
    kv_rank: 512
    nope_dim: 256
    v_dim: 256
    top_k: 2051
    formats: {kv_up: bf16}
  - kind: indexer
    layers: 3-43/4
    heads: 32
    head_dim: 128
    q_rank: 1536
    top_k: 512
    pool: 4
    formats: {all: bf16}
  - {kind: mlp, layers: 0-2, width: 12288}
  - kind: moe
    layers: 3-44
    experts: 288
    top_k: 8
    width: 2048
    shared_width: 2048
    formats: {router: fp32}
  - {kind: hyper_connection, layers: all, streams: 4}
  - {kind: head, layers: last}
unconfirmed: [index_key_size, chunked_flops]
sources:
  - title: "config.json, as bundled with aisimulate 0.13.0"
  - title: "transformers 5.27.1, models/glm5_next"
    url: https://github.com/huggingface/transformers
  - title: vLLM recipes
    url: https://github.com/vllm-project/recipes
