spec: model/1
id: lfm2_8b
name: LFM2-8B-A1B
hf_ids:
  - LiquidAI/LFM2-8B-A1B
hidden: 2048
vocab: 65536
depth: 24
max_context: 128000
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: '2-18/4, 21', heads: 32, kv_heads: 8, head_dim: 64, qk_norm: true}
  - kind: mamba2
    layers: all except 2-18/4, 21
    heads: 32
    head_dim: 64
    state_dim: 0
    groups: 1
    conv_width: 3
    conv_bias: false
  - {kind: mlp, layers: 0-1, width: 7168}
  - {kind: moe, layers: 2-23, experts: 32, top_k: 4, width: 1792}
  - {kind: head, layers: last, tied: true}
notes: [import.note.short_convolution]
siblings:
  - {hf_ids: [unsloth/LFM2-8B-A1B-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
  - title: "config.json of LFM2.5-8B-A1B, for the order of the layers"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
