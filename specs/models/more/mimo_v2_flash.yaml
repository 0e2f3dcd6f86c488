spec: model/1
id: mimo_v2_flash
name: MiMo-V2-Flash
hf_ids:
  - XiaomiMiMo/MiMo-V2-Flash
hidden: 4096
vocab: 152576
depth: 48
max_context: 262144
weights: fp8_block
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: '0, 5-47/6', heads: 64, kv_heads: 4, head_dim: 192, v_dim: 128}
  - kind: gqa
    layers: all except 0, 5-47/6
    heads: 64
    kv_heads: 8
    head_dim: 192
    window: 128
    v_dim: 128
    sinks: true
  - {kind: mlp, layers: 0, width: 16384}
  - {kind: moe, layers: 1-47, experts: 256, top_k: 8, width: 2048}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [unsloth/MiMo-V2-Flash-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
