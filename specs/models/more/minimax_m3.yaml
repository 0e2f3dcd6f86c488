spec: model/1
id: minimax_m3
name: MiniMax-M3
hf_ids:
  - MiniMaxAI/MiniMax-M3
hidden: 6144
vocab: 200064
depth: 60
max_context: 1048576
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: 0-2, heads: 64, kv_heads: 4, head_dim: 128, qk_norm: true}
  - {kind: gqa, layers: 3-59, heads: 64, kv_heads: 4, head_dim: 128, top_k: 2048, qk_norm: true}
  - {kind: mlp, layers: 0-2, width: 12288}
  - {kind: moe, layers: 3-59, experts: 128, top_k: 4, width: 3072, shared_width: 3072}
  - {kind: indexer, layers: 3-59, heads: 4, head_dim: 128, q_rank: 6144, top_k: 2048}
  - {kind: head, layers: last}
notes: [import.note.block_picks]
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
