spec: model/1
id: gptoss_20b
name: gpt-oss-20b
hf_ids:
  - openai/gpt-oss-20b
hidden: 2880
vocab: 201088
depth: 24
max_context: 131072
weights: bf16
expert_weights: mxfp4
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 0-22/2
    heads: 64
    kv_heads: 8
    head_dim: 64
    window: 128
    qkv_bias: true
    out_bias: true
    sinks: true
  - kind: gqa
    layers: 1-23/2
    heads: 64
    kv_heads: 8
    head_dim: 64
    qkv_bias: true
    out_bias: true
    sinks: true
  - {kind: moe, layers: all, experts: 32, top_k: 4, width: 2880, bias: true}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [ggml-org/gpt-oss-20b-GGUF], quant: MXFP4}
  - {hf_ids: [unsloth/gpt-oss-20b-GGUF], quant: MXFP4, assumed: [quant]}
sources:
  - title: "llama.cpp's guide to running gpt-oss"
    url: https://github.com/ggml-org/llama.cpp/discussions/15396
    covers: [siblings]
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
