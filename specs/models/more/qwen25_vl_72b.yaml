spec: model/1
id: qwen25_vl_72b
name: Qwen2.5-VL-72B
hf_ids:
  - Qwen/Qwen2.5-VL-72B-Instruct
hidden: 8192
vocab: 152064
depth: 80
max_context: 128000
weights: bf16
ships_mtp: false
vision: {params: 704051200, layers: 32, hidden: 1280}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 29568}
  - {kind: head, layers: last}
assumed: [vision]
siblings:
  - {hf_ids: [Qwen/Qwen2.5-VL-72B-Instruct-AWQ], weights: int4_group128, assumed: [weights]}
  - hf_ids: [RedHatAI/Qwen2.5-VL-72B-Instruct-FP8-dynamic]
    weights: fp8_tensor
    assumed: [weights]
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
