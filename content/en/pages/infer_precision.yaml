input:
  gemm_k: GEMM inputs, K
  gemm_n: GEMM outputs, N
help:
  gemm_k: The input width of the one matmul. Blank is the model's hidden size.
  gemm_n: The output width of the one matmul. Blank is four times K.
blank:
  gemm_k: width
  gemm_n: 4 × K
infer_precision:
  title: Precision
  answer_decode: "{model} on {hardware} decodes a batch of {batch} at {context} context in {time} ({formats}). The fastest choice below takes {least} ({fastest})."
  answer_prefill: "{model} on {hardware} prefills {batch} × {context} tokens in {time} ({formats}). The fastest choice below takes {least} ({fastest})."
  uniform: "weights {dense}; cache {cache}"
  mixed: "dense {dense}; experts {experts}; cache {cache}"
  in_bf16: "{value} in BF16"
  over_bf16: Speed-up over BF16
  weights: Weights a GPU
  steps: The whole step, and what fits
  steps_note: Dense and expert weights in one format, on the same layout. Embeddings, norms and matrices that the checkpoint pins keep theirs. A largest batch is red if yours exceeds it. Accuracy is not modeled.
  cache: "{format} KV cache"
  step_parts: Where the time goes
  memory_parts: Where the memory goes
  parts_note: By weight format, with the chosen KV cache.
  capacity: The GPU's memory
  curve: One GEMM against its tokens
  curve_note: Few tokens gain from bytes, many from the peak. Quantising the input is included.
  rows: Tokens
  here: This step
  matmuls: One GEMM, and its quantisation kernel
  matmuls_note: "x[{m}, {k}] @ w[{k}, {n}], at this step's tokens. The last two columns price the input's quantisation as kernels of their own, which is what fusing it saves at most. Do not add them to the GEMM's time."
  peaks: Which peak applies on which GPU
  peaks_note: Dense datasheet TFLOP/s, and the cores that run the format. Where shaded, the GPU has none for it and widens the weights to BF16.
  cores: {bits16: BF16, bits8: FP8, bits4: FP4}
  column:
    weights_bytes: Weights a GPU
    step_s: Step
    speedup: Speed-up
    max_batch: Largest batch
    bits_per_weight: Bits with scales
    math_bits: Cores
    peak: Peak
    gemm_s: GEMM
    gemm_speedup: Speed-up
    quantise_bytes: Quantise, traffic
    quantise_s: Quantise, time
finding:
  fp8_cache_slower: An FP8 cache makes this step slower. This engine's FP8 attention kernel, as fitted to measurements, loses more than the bytes save; another engine or version may not.
term:
  gemm_rows: Tokens that the matmul takes
  step_rows: Tokens in one matmul of the step
  math_bits: Width of the cores that run the matmul
  gemm_s: The matmul in this format
  bf16_gemm_s: The same matmul in BF16
  bf16_step_s: The same step with weights and cache in BF16
