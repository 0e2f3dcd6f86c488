# Formats of weights. `WeightFormat` in rooflab/physics/system/formats.py describes the fields.
# A new row also needs its label, `format.<id>`, in each language.
# Every value of a row rests on its `source`, unless the row lists it under `assumed`.
sources:
  kernels: {title: "The measured kernels in specs/measurements, which are named by their formats"}
  fp8_scaling:
    title: "Transformer Engine, FP8 blockwise scaling beside per-tensor scaling"
    url: https://nvidia.github.io/TransformerEngine/_sources/features/low_precision_training/fp8_blockwise_scaling/fp8_blockwise_scaling.rst.txt
  mxfp8:
    title: "Transformer Engine, MXFP8"
    url: https://nvidia.github.io/TransformerEngine/features/low_precision_training/mxfp8/mxfp8.html
  block_scaling:
    title: "Triton, Blocked-Scaled Matrix Multiplication"
    url: https://triton-lang.org/main/getting-started/tutorials/gluon/tcgen05-mma-scaled.html
  deepseek_v41: {title: "DeepSeek-V4.1-Flash, config.json", url: https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash}
  kimi_k25: {title: "Kimi-K2.5, config.json", url: https://huggingface.co/moonshotai/Kimi-K2.5}
  qwen3_awq: {title: "Qwen3-4B-AWQ, config.json", url: https://huggingface.co/Qwen/Qwen3-4B-AWQ}
formats:
  bf16: {bits: 16, math_bits: 16, timed_as: bf16, source: kernels}
  # Engines run the few small FP32 matrices on the BF16 tensor cores.
  fp32: {bits: 32, math_bits: 16, timed_as: bf16, assumed: [bits, math_bits, timed_as]}
  # A family of formats. Its defaults are what most public FP8 checkpoints use.
  fp8:
    bits: 8
    math_bits: 8
    timed_as: fp8
    stands_for: {dense: fp8_tensor, with_experts: fp8_block}
    source: kernels
    assumed: [stands_for]
  fp8_tensor:
    bits: 8
    math_bits: 8
    input_reads: 2
    family: fp8
    timed_as: fp8
    source: fp8_scaling
    assumed: [input_reads]
  fp8_block:
    bits: 8
    scale: {bytes: 4, per: 16384}  # 128 x 128
    math_bits: 8
    input_scale: {bytes: 4, per: 128}
    shard_multiple: 128
    family: fp8
    timed_as: fp8_block
    source: fp8_scaling
  fp8_block32:
    bits: 8
    scale: {bytes: 1, per: 1024}  # 32 x 32
    math_bits: 8
    family: fp8
    timed_as: fp8_block
    source: deepseek_v41
    assumed: [timed_as]
  mxfp8:
    bits: 8
    scale: {bytes: 1, per: 32}
    math_bits: 8
    input_scale: {bytes: 1, per: 32}
    needs_fp4_cores: true
    family: fp8
    timed_as: fp8_block
    source: mxfp8
    assumed: [timed_as]
  nvfp4:
    bits: 4
    scale: {bytes: 1, per: 16}
    math_bits: 4
    input_scale: {bytes: 1, per: 16}
    needs_fp4_cores: true
    timed_as: nvfp4
    source: block_scaling
  # With MXFP8 inputs.
  mxfp4:
    bits: 4
    scale: {bytes: 1, per: 32}
    math_bits: 8
    input_scale: {bytes: 1, per: 32}
    needs_fp4_cores: true
    expert_tile: [256, 128]
    timed_as: mxfp4_a8
    source: block_scaling
    assumed: [expert_tile]
  mxfp4_a16:
    bits: 4
    scale: {bytes: 1, per: 32}
    math_bits: 16
    expert_tile: [256, 128]
    timed_as: mxfp4
    source: block_scaling
    assumed: [expert_tile]
  int4: {bits: 4, scale: {bytes: 2, per: 32}, math_bits: 16, timed_as: int4, source: kimi_k25}
  # AWQ's zero points, half a byte per group, are left out.
  int4_group128:
    bits: 4
    scale: {bytes: 2, per: 128}
    math_bits: 16
    timed_as: int4
    source: qwen3_awq
    assumed: [timed_as]
