spec: model/1
id: toy_moe
name: Toy MoE
hidden: 2048
vocab: 32000
depth: 16
max_context: 131072
weights: fp8_block
expert_weights: nvfp4
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 3-15/4, heads: 16, kv_heads: 2, head_dim: 128, formats: {o_proj: bf16}}
  - {kind: gdn, layers: all except 3-15/4, key_heads: 16, heads: 32, key_dim: 128, v_dim: 128}
  - {kind: mlp, layers: 0, width: 8192}
  - {kind: moe, layers: 1-15, experts: 64, top_k: 4, width: 512, shared_width: 512}
  - {kind: head, layers: last}
