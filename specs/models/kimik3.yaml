spec: model/1
id: kimik3
name: Kimi K3
order: 20
featured: true
hf_ids:
  - moonshotai/Kimi-K3
hidden: 7168
vocab: 163840
depth: 93
max_context: 1048576
weights: bf16
expert_weights: mxfp4
ships_mtp: false
vision: {params: 447295488, layers: 27, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: kda, layers: "all except 3-91/4, 92", heads: 96, head_dim: 128, decay_rank: 128}
  # There is no rotary embedding, yet the 64 extra key dimensions exist and are cached.
  - kind: mla
    layers: 3-91/4, 92
    heads: 96
    q_rank: 1536
    kv_rank: 512
    nope_dim: 128
    rope_dim: 64
    v_dim: 128
    output_gate: true
    dcp_whole_queries: true
  - {kind: mlp, layers: 0, width: 33792}
  # The two shared experts are stored as one network.
  - kind: moe
    layers: 1-92
    experts: 896
    top_k: 16
    width: 3072
    shared_width: 6144
    latent: 3584
    latent_norm: true
  - {kind: attention_residual, layers: all, snapshot_every: 12}
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "HuggingArch (2a0b967), the checkpoint's tensor shapes"
    url: https://github.com/shenh10/HuggingArch
  - title: "vLLM 0.35.0, model_executor/models/kimi_k25_vit.py"
    url: https://github.com/vllm-project/vllm
    covers: [vision]
