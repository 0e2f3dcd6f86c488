gguf:
  no_layout: "llama.cpp が {kind} 種のブロックをどう保存するかは不明です"
