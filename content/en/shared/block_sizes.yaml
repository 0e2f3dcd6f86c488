size_in:
  gqa: {top_k: Top-k keys}
  mla: {top_k: Top-k keys}
  shared_kv: {top_k: Top-k entries}
  indexer: {top_k: Top-k keys}
  gdn: {heads: Value heads}
  moe: {top_k: Top-k experts, width: Expert width}
