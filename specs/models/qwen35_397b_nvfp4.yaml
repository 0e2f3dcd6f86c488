spec: model/1
id: qwen35_397b_nvfp4
name: Qwen3.5-397B-A17B NVFP4
order: 170
hf_ids:
  - nvidia/Qwen3.5-397B-A17B-NVFP4
hidden: 4096
vocab: 248320
depth: 60
max_context: 262144
weights: bf16
expert_weights: nvfp4
kv: fp8
ships_mtp: true
vision: {params: 455602176, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gdn, layers: all except 3-59/4, key_heads: 16, heads: 64, key_dim: 128, v_dim: 128}
  - kind: gqa
    layers: 3-59/4
    heads: 32
    kv_heads: 2
    head_dim: 256
    output_gate: true
    qk_norm: true
  - kind: moe
    layers: all
    experts: 512
    top_k: 10
    width: 1024
    shared_width: 1024
    shared_gate: true
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
