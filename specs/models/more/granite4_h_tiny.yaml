spec: model/1
id: granite4_h_tiny
name: Granite-4.0-H-Tiny
hf_ids:
  - ibm-granite/granite-4.0-h-tiny
hidden: 1536
vocab: 100352
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 5-35/10, heads: 12, kv_heads: 4, head_dim: 128}
  - {kind: mamba2, layers: all except 5-35/10, heads: 48, head_dim: 64, state_dim: 128, groups: 1}
  - {kind: moe, layers: all, experts: 64, top_k: 6, width: 512, shared_width: 1024}
  - {kind: head, layers: last, tied: true}
unconfirmed: [chunked_flops]
siblings:
  - {hf_ids: [unsloth/granite-4.0-h-tiny-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as copied in a public test file"
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
