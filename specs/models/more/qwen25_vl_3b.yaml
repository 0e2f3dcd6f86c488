spec: model/1
id: qwen25_vl_3b
name: Qwen2.5-VL-3B
hf_ids:
  - Qwen/Qwen2.5-VL-3B-Instruct
hidden: 2048
vocab: 151936
depth: 36
max_context: 128000
weights: bf16
ships_mtp: false
vision: {params: 668170240, layers: 32, hidden: 1280}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 2, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last, tied: true}
assumed: [vision]
siblings:
  - {hf_ids: [unsloth/Qwen2.5-VL-3B-Instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [Qwen/Qwen2.5-VL-3B-Instruct-AWQ], weights: int4_group128, assumed: [weights]}
  - {hf_ids: [RedHatAI/Qwen2.5-VL-3B-Instruct-FP8-dynamic], weights: fp8_tensor, assumed: [weights]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
