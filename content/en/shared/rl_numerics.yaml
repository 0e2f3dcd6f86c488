rl_numerics:
  simulated: simulated
  second_hand: second-hand
  published: What others report
  source: Source
  use_gap: Use this gap in the formulas
  borrowed: Some kernels or the trainer have no measurements for this GPU, engine or model.
  format: {fp16: FP16, bf16: BF16, fp8: FP8, nvfp4: NVFP4, mxfp4: MXFP4, int4: INT4}
