spec: model/1
id: dsv2_lite
name: DeepSeek-V2-Lite
hf_ids:
  - deepseek-ai/DeepSeek-V2-Lite
hidden: 2048
vocab: 102400
depth: 27
max_context: 163840
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: mla, layers: all, heads: 16, kv_rank: 512, nope_dim: 128, rope_dim: 64, v_dim: 128}
  - {kind: mlp, layers: 0, width: 10944}
  - {kind: moe, layers: 1-26, experts: 64, top_k: 6, width: 1408, shared_width: 2816}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [deepseek-ai/DeepSeek-V2-Lite-Chat, deepseek-ai/DeepSeek-Coder-V2-Lite-Instruct]}
  - {hf_ids: [bartowski/DeepSeek-Coder-V2-Lite-Instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as bundled with inference-sim"
    url: https://github.com/inference-sim/inference-sim
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
