spec: model/1
id: qwen25_72b
name: Qwen2.5-72B
hf_ids:
  - Qwen/Qwen2.5-72B
hidden: 8192
vocab: 152064
depth: 80
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 29568}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [Qwen/Qwen2.5-72B-Instruct, Qwen/Qwen2-72B-Instruct], max_context: 32768}
  - {hf_ids: [Qwen/Qwen2-72B]}
  - hf_ids: [bartowski/Qwen2.5-72B-Instruct-GGUF]
    max_context: 32768
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids: [Qwen/Qwen2.5-72B-Instruct-AWQ, Qwen/Qwen2.5-72B-Instruct-GPTQ-Int4]
    max_context: 32768
    weights: int4_group128
    assumed: [weights]
sources:
  - title: "config.json, as kept in SGLang OME's test data"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
