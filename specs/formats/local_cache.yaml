# The KV cache's types in llama.cpp, as `-ctk` and `-ctv` name them.
# MLX's 8-bit and 4-bit caches, in groups of 64 with a scale and a bias, take the same bytes.
sources:
  gguf: {title: "gguf 0.19.0, constants.py", url: https://github.com/ggml-org/llama.cpp/tree/master/gguf-py}
formats:
  f16: {value: {bits: 16}, source: gguf}
  q8_0: {value: {bits: 8, scale: {bytes: 2, per: 32}}, source: gguf}
  q4_0: {value: {bits: 4, scale: {bytes: 2, per: 32}}, source: gguf}
