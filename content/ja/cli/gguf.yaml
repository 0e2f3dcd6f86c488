gguf:
  no_layout: "llama.cpp が {kind} 種のブロックをどう保存するかは不明です"
  help_quant: "重みを GGUF の混合量子化または MLX の量子化（Q4_K_M、mlx-4bit など）で保存します。"
  bits_per_weight: "ビット数/重み"
  quant_and_weights: "quant はすべての行列の形式を決めます。weights と expert_weights か、quant のどちらかを外してください"
