spec: model/1
id: qwen35_2b
name: Qwen3.5-2B
hf_ids:
  - Qwen/Qwen3.5-2B
hidden: 2048
vocab: 248320
depth: 24
max_context: 262144
weights: bf16
vision: {params: 446164992, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 3-23/4
    heads: 8
    kv_heads: 2
    head_dim: 256
    output_gate: true
    qk_norm: true
  - {kind: gdn, layers: all except 3-23/4, key_heads: 16, heads: 16, key_dim: 128, v_dim: 128}
  - {kind: mlp, layers: all, width: 6144}
  - {kind: head, layers: last, tied: true}
unconfirmed: [chunked_flops]
assumed: [max_context]
sources:
  - title: "Shapes whose total equals the count that llama-bench reports"
