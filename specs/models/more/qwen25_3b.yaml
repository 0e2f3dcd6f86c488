spec: model/1
id: qwen25_3b
name: Qwen2.5-3B
hf_ids:
  - Qwen/Qwen2.5-3B
hidden: 2048
vocab: 151936
depth: 36
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 2, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last, tied: true}
siblings:
  - hf_ids:
      - Qwen/Qwen2.5-3B-Instruct
      - Qwen/Qwen2.5-Coder-3B
      - Qwen/Qwen2.5-Coder-3B-Instruct
      - unsloth/Qwen2.5-3B-Instruct
  - {hf_ids: [mlx-community/Qwen2.5-3B-Instruct-4bit], quant: mlx-4bit, assumed: [quant]}
  - hf_ids: [Qwen/Qwen2.5-3B-Instruct-AWQ, Qwen/Qwen2.5-Coder-3B-Instruct-AWQ]
    weights: int4_group128
    assumed: [weights]
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
