spec: model/1
id: qwen25_1_5b
name: Qwen2.5-1.5B
hf_ids:
  - Qwen/Qwen2.5-1.5B
hidden: 1536
vocab: 151936
depth: 28
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 12, kv_heads: 2, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 8960}
  - {kind: head, layers: last, tied: true}
siblings:
  - hf_ids:
      - Qwen/Qwen2.5-1.5B-Instruct
      - Qwen/Qwen2.5-Coder-1.5B
      - Qwen/Qwen2.5-Coder-1.5B-Instruct
      - Qwen/Qwen2-1.5B-Instruct
      - unsloth/Qwen2.5-1.5B-Instruct
    max_context: 32768
  - {hf_ids: [Qwen/Qwen2-1.5B]}
  - {hf_ids: [Qwen/Qwen2.5-Math-1.5B], max_context: 4096}
  - hf_ids:
      - bartowski/Qwen2.5-1.5B-Instruct-GGUF
      - unsloth/Qwen2.5-Coder-1.5B-Instruct-GGUF
      - bartowski/Qwen2.5-Coder-1.5B-Instruct-GGUF
    max_context: 32768
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids:
      - Qwen/Qwen2.5-1.5B-Instruct-AWQ
      - Qwen/Qwen2.5-Coder-1.5B-Instruct-AWQ
      - Qwen/Qwen2-1.5B-Instruct-AWQ
      - Qwen/Qwen2-1.5B-Instruct-GPTQ-Int4
    max_context: 32768
    weights: int4_group128
    assumed: [weights]
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
