# The types of a GGUF file's tensors. A row of a tensor is cut into blocks of `weights` weights, and
# a block takes `bytes` bytes. llama-quantize uses `fallback` where a row is no whole number of blocks.
sources:
  - {title: "gguf 0.19.0, gguf/constants.py", url: https://github.com/ggml-org/llama.cpp/tree/master/gguf-py}
  - {title: "llama.cpp, src/llama-quant.cpp", url: https://github.com/ggml-org/llama.cpp}
types:
  F32: {id: 0, weights: 1, bytes: 4, packing: float}
  F16: {id: 1, weights: 1, bytes: 2, packing: float}
  Q4_0: {id: 2, weights: 32, bytes: 18, packing: plain}
  Q4_1: {id: 3, weights: 32, bytes: 20, packing: plain}
  Q5_0: {id: 6, weights: 32, bytes: 22, packing: plain}
  Q5_1: {id: 7, weights: 32, bytes: 24, packing: plain}
  Q8_0: {id: 8, weights: 32, bytes: 34, packing: plain}
  Q2_K: {id: 10, weights: 256, bytes: 84, packing: low_bit, fallback: Q4_0}
  Q3_K: {id: 11, weights: 256, bytes: 110, packing: low_bit, fallback: Q4_0}
  Q4_K: {id: 12, weights: 256, bytes: 144, packing: k_quant, fallback: Q5_0}
  Q5_K: {id: 13, weights: 256, bytes: 176, packing: k_quant, fallback: Q5_1}
  Q6_K: {id: 14, weights: 256, bytes: 210, packing: k_quant, fallback: Q8_0}
  IQ2_XXS: {id: 16, weights: 256, bytes: 66, packing: codebook, fallback: IQ4_NL}
  IQ2_XS: {id: 17, weights: 256, bytes: 74, packing: codebook, fallback: IQ4_NL}
  IQ3_XXS: {id: 18, weights: 256, bytes: 98, packing: codebook, fallback: IQ4_NL}
  IQ1_S: {id: 19, weights: 256, bytes: 50, packing: codebook, fallback: IQ4_NL}
  IQ4_NL: {id: 20, weights: 32, bytes: 18, packing: k_quant}
  IQ3_S: {id: 21, weights: 256, bytes: 110, packing: codebook, fallback: IQ4_NL}
  IQ2_S: {id: 22, weights: 256, bytes: 82, packing: codebook, fallback: IQ4_NL}
  IQ4_XS: {id: 23, weights: 256, bytes: 136, packing: k_quant, fallback: IQ4_NL}
  I8: {id: 24, weights: 1, bytes: 1, packing: float}
  I16: {id: 25, weights: 1, bytes: 2, packing: float}
  I32: {id: 26, weights: 1, bytes: 4, packing: float}
  I64: {id: 27, weights: 1, bytes: 8, packing: float}
  F64: {id: 28, weights: 1, bytes: 8, packing: float}
  IQ1_M: {id: 29, weights: 256, bytes: 56, packing: codebook, fallback: IQ4_NL}
  BF16: {id: 30, weights: 1, bytes: 2, packing: float}
  TQ1_0: {id: 34, weights: 256, bytes: 54, packing: low_bit}
  TQ2_0: {id: 35, weights: 256, bytes: 66, packing: low_bit}
  MXFP4: {id: 39, weights: 32, bytes: 17, packing: k_quant}
  NVFP4: {id: 40, weights: 64, bytes: 36, packing: k_quant}
  Q1_0: {id: 41, weights: 128, bytes: 18, packing: low_bit}
  Q2_0: {id: 42, weights: 64, bytes: 18, packing: low_bit}
