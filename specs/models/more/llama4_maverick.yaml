spec: model/1
id: llama4_maverick
name: Llama-4-Maverick-17B-128E
hf_ids:
  - meta-llama/Llama-4-Maverick-17B-128E-Instruct
hidden: 5120
vocab: 202048
depth: 48
max_context: 1048576
weights: bf16
ships_mtp: false
vision: {params: 871301632, layers: 34, hidden: 1408}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all except 3-47/4, heads: 40, kv_heads: 8, head_dim: 128, window: 8192}
  - {kind: gqa, layers: 3-47/4, heads: 40, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: 0-46/2, width: 16384}
  - {kind: moe, layers: 1-47/2, experts: 128, top_k: 1, width: 8192, shared_width: 8192}
  - {kind: head, layers: last}
notes: [import.note.chunked]
siblings:
  - {hf_ids: [unsloth/Llama-4-Maverick-17B-128E-Instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
