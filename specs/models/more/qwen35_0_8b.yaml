spec: model/1
id: qwen35_0_8b
name: Qwen3.5-0.8B
hf_ids:
  - Qwen/Qwen3.5-0.8B
hidden: 1024
vocab: 248320
depth: 24
max_context: 262144
weights: bf16
vision: {params: 100466688, layers: 12, hidden: 768}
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
  - {kind: mlp, layers: all, width: 3584}
  - {kind: head, layers: last, tied: true}
unconfirmed: [chunked_flops]
assumed: [vision]
siblings:
  - {hf_ids: [Qwen/Qwen3.5-0.8B-Base, unsloth/Qwen3.5-0.8B, unsloth/Qwen3.5-0.8B-Base]}
  - {hf_ids: [unsloth/Qwen3.5-0.8B-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
