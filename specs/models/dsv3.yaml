spec: model/1
id: dsv3
name: DeepSeek-V3 / R1
order: 180
hf_ids:
  - deepseek-ai/DeepSeek-V3
  - deepseek-ai/DeepSeek-R1
hidden: 7168
vocab: 129280
depth: 61
max_context: 163840
weights: fp8_block
mtp_layers: 1
ships_mtp: true
blocks:
  - {kind: embedding, layers: 0}
  - kind: mla
    layers: all
    heads: 128
    q_rank: 1536
    kv_rank: 512
    nope_dim: 128
    rope_dim: 64
    v_dim: 128
  - {kind: mlp, layers: 0-2, width: 18432}
  - {kind: moe, layers: 3-60, experts: 256, top_k: 8, width: 2048, shared_width: 2048}
  - {kind: head, layers: last}
siblings:
  - hf_ids: [deepseek-ai/DeepSeek-V3-0324, deepseek-ai/DeepSeek-R1-0528, deepseek-ai/DeepSeek-V3.1]
  - hf_ids:
      - unsloth/DeepSeek-V3-GGUF
      - unsloth/DeepSeek-R1-GGUF
      - bartowski/DeepSeek-R1-GGUF
      - unsloth/DeepSeek-R1-0528-GGUF
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
