size_in:
  gqa: {top_k: Top-k 键数}
  mla: {top_k: Top-k 键数}
  shared_kv: {top_k: Top-k 条目数}
  indexer: {top_k: Top-k 键数}
  gdn: {heads: V 头数}
  moe: {top_k: Top-k 专家数, width: 专家宽度}
