spec: model/1
id: nemotron3_ultra
name: Nemotron-3-Ultra-550B-A55B
hf_ids:
  - nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B-BF16
hidden: 8192
vocab: 131072
depth: 108
max_context: 262144
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: 7, 14-32/9, 39-57/9, 64-82/9, 89, 98
    heads: 64
    kv_heads: 2
    head_dim: 128
  - kind: moe
    layers: 1-5/2, 8-12/2, 15-21/2, 24-30/2, 33-37/2, 40-46/2, 49-55/2, 58-62/2, 65-71/2, 74-80/2, 83-87/2, 90-96/2, 99-107/2
    experts: 512
    top_k: 22
    width: 5120
    shared_width: 10240
    latent: 2048
    gated: false
  - kind: mamba2
    layers: 0-6/2, 9-13/2, 16-22/2, 25-31/2, 34-38/2, 41-47/2, 50-56/2, 59-63/2, 66-72/2, 75-81/2, 84-88/2, 91-97/2, 100-106/2
    heads: 256
    head_dim: 64
    state_dim: 128
    groups: 8
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
