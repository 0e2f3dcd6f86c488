spec: model/1
id: dsv4_pro
name: DeepSeek-V4-Pro
hf_ids:
  - deepseek-ai/DeepSeek-V4-Pro
hidden: 7168
vocab: 129280
depth: 61
max_context: 1048576
weights: fp8_block
expert_weights: mxfp4
blocks:
  - {kind: embedding, layers: 0}
  - kind: shared_kv
    layers: 0-1, 3-59/2
    heads: 128
    head_dim: 512
    q_rank: 1536
    out_groups: 16
    out_rank: 1024
    window: 128
    top_k: 131072
    pool: 128
  - kind: shared_kv
    layers: 2-60/2
    heads: 128
    head_dim: 512
    q_rank: 1536
    out_groups: 16
    out_rank: 1024
    window: 128
    top_k: 1024
    pool: 4
  - {kind: moe, layers: all, experts: 384, top_k: 6, width: 3072, shared_width: 3072}
  - {kind: hyper_connection, layers: all, formats: {all: fp32}}
  - kind: compressor
    layers: 0-1, 3-59/2
    head_dim: 512
    pool: 128
    position_bias: true
    formats: {compress: bf16}
  - kind: compressor
    layers: 2-60/2
    head_dim: 512
    pool: 4
    overlap: true
    position_bias: true
    formats: {compress: bf16}
  - kind: indexer
    layers: 2-60/2
    heads: 64
    head_dim: 128
    q_rank: 1536
    top_k: 1024
    pool: 4
    overlap: true
    formats: {index_k: bf16}
  - {kind: head, layers: last}
unconfirmed: [grouped_output_format]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
