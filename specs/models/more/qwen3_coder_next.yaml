spec: model/1
id: qwen3_coder_next
name: Qwen3-Coder-Next
hf_ids:
  - Qwen/Qwen3-Coder-Next
hidden: 2048
vocab: 151936
depth: 48
max_context: 262144
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 3-47/4
    heads: 16
    kv_heads: 2
    head_dim: 256
    output_gate: true
    qk_norm: true
  - {kind: gdn, layers: all except 3-47/4, key_heads: 16, heads: 32, key_dim: 128, v_dim: 128}
  - kind: moe
    layers: all
    experts: 512
    top_k: 10
    width: 512
    shared_width: 512
    shared_gate: true
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
siblings:
  - {hf_ids: [unsloth/Qwen3-Coder-Next]}
  - {hf_ids: [unsloth/Qwen3-Coder-Next-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
