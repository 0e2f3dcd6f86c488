# Precision recipes of training. `Recipe` in rooflab/physics/system/formats.py describes the fields.
# Every value of a row rests on its `source`, unless the row lists it under `assumed`.
sources:
  transformer_engine:
    title: "Transformer Engine, common/recipe"
    url: https://github.com/NVIDIA/TransformerEngine/blob/main/transformer_engine/common/recipe/__init__.py
formats:
  bf16: {activation: {bits: 16}, weight: {bits: 16}, cast_reads: 0, timed_as: bf16, source: transformer_engine}
  fp8:
    activation: {bits: 8}
    weight: {bits: 8}
    cast_reads: 2
    timed_as: fp8_tensor
    source: transformer_engine
    assumed: [cast_reads]
  fp8_block:
    activation: {bits: 8, scale: {bytes: 4, per: 128}}
    weight: {bits: 8, scale: {bytes: 4, per: 16384}}  # 128 x 128
    cast_reads: 1
    timed_as: fp8_block
    source: transformer_engine
    assumed: [cast_reads]
  # The tensor cores apply these scales, so its matmuls are taken to be as fast as per-tensor FP8's.
  mxfp8:
    activation: {bits: 8, scale: {bytes: 1, per: 32}}
    weight: {bits: 8, scale: {bytes: 1, per: 32}}
    cast_reads: 1
    needs_fp4_cores: true
    timed_as: fp8_tensor
    source: transformer_engine
    assumed: [cast_reads, timed_as]
  nvfp4:
    activation: {bits: 4, scale: {bytes: 1, per: 16}}
    weight: {bits: 4, scale: {bytes: 1, per: 256}}  # 16 x 16
    cast_reads: 2
    needs_fp4_cores: true
    timed_as: nvfp4
    source: transformer_engine
    assumed: [cast_reads]
