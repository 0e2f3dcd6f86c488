gguf:
  no_layout: "it is not known how llama.cpp stores a block of the kind {kind}"
  help_quant: "Store the weights as a GGUF mix or an MLX quantisation, such as Q4_K_M or mlx-4bit."
  bits_per_weight: Bits per weight
  quant_and_weights: "quant decides the format of every matrix: leave out weights and expert_weights, or quant"
