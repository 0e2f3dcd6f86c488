spec: model/1
id: muse
name: Muse Spark Open 816B-A42B
order: 40
featured: true
hf_ids:
  - meta-models/Muse-Spark-Open-816B-A42B
hidden: 8192
vocab: 202048
depth: 62
max_context: 1048576
weights: bf16
ships_mtp: false
vision: {params: 1926991872, layers: 50, hidden: 1536}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 1-61/4
    heads: 128
    kv_heads: 16
    head_dim: 64
    window: 2048
    output_gate: true
    qk_norm: true
  - kind: gqa
    layers: 1-61/4
    heads: 128
    kv_heads: 16
    head_dim: 64
    output_gate: true
    qk_norm: true
  - kind: moe
    layers: 1-60
    experts: 256
    top_k: 8
    width: 4096
    latent: 4096
    expert_norm: true
    formats: {router: fp32}
  # The NVFP4 checkpoint leaves these two layers' experts in BF16.
  - kind: moe
    layers: 0, 61
    experts: 256
    top_k: 8
    width: 4096
    latent: 4096
    expert_norm: true
    formats: {router: fp32, experts: bf16}
  - {kind: post_norm, layers: all, blend: true}
  - {kind: head, layers: last}
unconfirmed: [gated_config, gate_conflict]
sources:
  - title: "transformers 5.27.1, models/muse_spark (the default configuration)"
    url: https://github.com/huggingface/transformers
  - title: "SGLang, srt/layers/muse_spark"
    url: https://github.com/sgl-project/sglang
  - title: Saved hub metadata of the NVFP4 checkpoint
    url: https://github.com/sid19991/open-kernel-challenge
