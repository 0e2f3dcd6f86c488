gguf:
  no_layout: "尚不清楚 llama.cpp 如何存储 {kind} 类型的模块"
  help_quant: "按 GGUF 混合量化或 MLX 量化存储权重，如 Q4_K_M 或 mlx-4bit。"
  bits_per_weight: 每权重比特数
  quant_and_weights: "quant 决定所有矩阵的格式：请去掉 weights 和 expert_weights，或去掉 quant"
