spec: model/1
id: r1_distill_qwen_1_5b
name: DeepSeek-R1-Distill-Qwen-1.5B
hf_ids:
  - deepseek-ai/DeepSeek-R1-Distill-Qwen-1.5B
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
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - unsloth/DeepSeek-R1-Distill-Qwen-1.5B-GGUF
      - bartowski/DeepSeek-R1-Distill-Qwen-1.5B-GGUF
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
