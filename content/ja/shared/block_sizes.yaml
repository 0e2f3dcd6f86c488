size_in:
  gqa:
    top_k: "Top-k キー"
  mla:
    top_k: "Top-k キー"
  shared_kv:
    top_k: "Top-k エントリ"
  indexer:
    top_k: "Top-k キー"
  gdn:
    heads: "V ヘッド数"
  moe:
    top_k: "Top-k エキスパート"
    width: "エキスパート幅"
