spec: model/1
id: olmo2_32b
name: OLMo-2-32B
hf_ids:
  - allenai/OLMo-2-0325-32B-Instruct
hidden: 5120
vocab: 100352
depth: 64
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 40, kv_heads: 8, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 27648}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [unsloth/OLMo-2-0325-32B-Instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
