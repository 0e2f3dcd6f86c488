spec: model/1
id: dsv4_flash
name: DeepSeek-V4-Flash
hf_ids:
  - deepseek-ai/DeepSeek-V4-Flash
hidden: 4096
vocab: 129280
depth: 43
max_context: 1048576
weights: fp8_block
expert_weights: mxfp4
blocks:
  - {kind: embedding, layers: 0}
  - kind: shared_kv
    layers: 0-1
    heads: 64
    head_dim: 512
    q_rank: 1024
    out_groups: 8
    out_rank: 1024
    window: 128
  - kind: shared_kv
    layers: 2-42/2
    heads: 64
    head_dim: 512
    q_rank: 1024
    out_groups: 8
    out_rank: 1024
    window: 128
    top_k: 512
    pool: 4
  - kind: shared_kv
    layers: 3-41/2
    heads: 64
    head_dim: 512
    q_rank: 1024
    out_groups: 8
    out_rank: 1024
    window: 128
    top_k: 131072
    pool: 128
  - {kind: moe, layers: all, experts: 256, top_k: 6, width: 2048, shared_width: 2048}
  - {kind: hyper_connection, layers: all, formats: {all: fp32}}
  - kind: compressor
    layers: 2-42/2
    head_dim: 512
    pool: 4
    overlap: true
    position_bias: true
    formats: {compress: bf16}
  - kind: compressor
    layers: 3-41/2
    head_dim: 512
    pool: 128
    position_bias: true
    formats: {compress: bf16}
  - kind: indexer
    layers: 2-42/2
    heads: 64
    head_dim: 128
    q_rank: 1024
    top_k: 512
    pool: 4
    overlap: true
    formats: {index_k: bf16}
  - {kind: head, layers: last}
unconfirmed: [grouped_output_format]
siblings:
  - {hf_ids: [mlx-community/DeepSeek-V4-Flash-4bit], quant: mlx-4bit, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
