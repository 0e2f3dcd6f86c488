spec: model/1
id: qwen35_4b
name: Qwen3.5-4B
hf_ids:
  - Qwen/Qwen3.5-4B
hidden: 2560
vocab: 248320
depth: 32
max_context: 262144
weights: bf16
vision: {params: 333185024, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 3-31/4
    heads: 16
    kv_heads: 4
    head_dim: 256
    output_gate: true
    qk_norm: true
  - {kind: gdn, layers: all except 3-31/4, key_heads: 16, heads: 32, key_dim: 128, v_dim: 128}
  - {kind: mlp, layers: all, width: 9216}
  - {kind: head, layers: last, tied: true}
unconfirmed: [chunked_flops]
assumed: [vision]
siblings:
  - {hf_ids: [Qwen/Qwen3.5-4B-Base, unsloth/Qwen3.5-4B, unsloth/Qwen3.5-4B-Base]}
  - {hf_ids: [unsloth/Qwen3.5-4B-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
