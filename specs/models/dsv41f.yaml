spec: model/1
id: dsv41f
name: DeepSeek-V4.1-Flash
order: 50
featured: true
hf_ids:
  - deepseek-ai/DeepSeek-V4.1-Flash
hidden: 5120
vocab: 129280
depth: 40
max_context: 1048576
weights: fp8_block32
expert_weights: mxfp4
kv: fp4
ships_mtp: false
vision: {params: 485044224, layers: 32, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - kind: shared_kv
    layers: 0-1
    heads: 64
    head_dim: 512
    q_rank: 1280
    out_groups: 8
    out_rank: 1024
    window: 128
  - kind: shared_kv
    layers: 2-19
    heads: 64
    head_dim: 512
    q_rank: 1280
    out_groups: 8
    out_rank: 1024
    window: 128
    top_k: 512
    pool: 2
  # After layer 20's compressor every global cache is whole: prefill needs only each prompt's end.
  - kind: shared_kv
    layers: 20-39
    heads: 64
    head_dim: 512
    q_rank: 1280
    out_groups: 8
    out_rank: 1024
    window: 128
    top_k: 512
    prefill_tail: 128
  - {kind: compressor, layers: 2-14/6, head_dim: 512, pool: 2, index_dim: 128}
  - {kind: compressor, layers: 20, head_dim: 512, index_dim: 128}
  - kind: indexer
    layers: 2-14/6
    heads: 32
    head_dim: 128
    q_rank: 1280
    top_k: 512
    pool: 2
    own_keys: false
  - kind: indexer
    layers: 20
    heads: 32
    head_dim: 128
    q_rank: 1280
    top_k: 512
    own_keys: false
    prefill_tail: 128
  # These score only the 2,048 blocks of 8 entries that layer 20 chose.
  - kind: indexer
    layers: 24-36/4
    heads: 32
    head_dim: 128
    q_rank: 1280
    top_k: 512
    scan_limit: 16384
    own_keys: false
    prefill_tail: 128
  - {kind: moe, layers: 0-19, experts: 384, top_k: 6, width: 2304, shared_width: 2304}
  - kind: moe
    layers: 20-39
    experts: 384
    top_k: 6
    width: 2304
    shared_width: 2304
    prefill_tail: 128
  - {kind: hyper_connection, layers: 0-19, streams: 4, single_pass: true, formats: {all: fp32}}
  - kind: hyper_connection
    layers: 20-39
    streams: 4
    single_pass: true
    formats: {all: fp32}
    prefill_tail: 128
  - kind: lookup_table
    layers: 1
    rows: 384006168
    width: 256
    lookups: 24
    streams: 4
    formats: {table: mxfp8}
  - kind: lookup_table
    layers: 14
    rows: 384016682
    width: 256
    lookups: 24
    streams: 4
    formats: {table: mxfp8}
  - {kind: head, layers: last}
unconfirmed: [count_unchecked, grouped_output_format, replay_boundary]
sources:
  - title: "config.json, as bundled with aisimulate 0.13.0"
  - title: "transformers (0a2080b), models/deepseek_v41"
    url: https://github.com/huggingface/transformers
  - title: vLLM recipes
    url: https://github.com/vllm-project/recipes
  - title: "vLLM 0.35.0, models/deepseek_v4/common/vision.py"
    url: https://github.com/vllm-project/vllm
    covers: [vision]
