spec: model/1
id: nemotron3_super
name: Nemotron-3-Super-120B-A12B
hf_ids:
  - nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-BF16
hidden: 4096
vocab: 131072
depth: 88
max_context: 262144
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: '7-25/9, 36-69/11, 78', heads: 32, kv_heads: 2, head_dim: 128}
  - kind: moe
    layers: 1-5/2, 8-14/2, 17-23/2, 26-34/2, 37-45/2, 48-56/2, 59-67/2, 70-76/2, 79-87/2
    experts: 512
    top_k: 22
    width: 2688
    shared_width: 5376
    latent: 1024
    gated: false
  - kind: mamba2
    layers: 0-6/2, 9-15/2, 18-24/2, 27-35/2, 38-46/2, 49-57/2, 60-68/2, 71-77/2, 80-86/2
    heads: 128
    head_dim: 64
    state_dim: 128
    groups: 8
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
