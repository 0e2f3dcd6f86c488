# Formats of the KV cache. `CacheFormat` in rooflab/physics/system/formats.py describes the fields.
# Every value of a row rests on its `source`, unless the row lists it under `assumed`.
sources:
  kernels: {title: "The measured kernels in specs/measurements, which are named by their formats"}
  deepseek_v41: {title: "DeepSeek-V4.1-Flash, whose published 890 bytes per token these values give"}
formats:
  bf16:
    value: {bits: 16}
    index_key: {bits: 16}
    window: {bits: 16}
    source: kernels
    assumed: [index_key, window]
  fp8:
    value: {bits: 8}
    index_key: {bits: 8, scale: {bytes: 4, per: 128}}
    window: {bits: 8}
    source: kernels
    assumed: [index_key, window]
  fp4:
    value: {bits: 4, scale: {bytes: 1, per: 16}}
    index_key: {bits: 4, scale: {bytes: 1, per: 32}}
    window: {bits: 8, scale: {bytes: 1, per: 32}}
    without_fp4_cores: fp8
    source: deepseek_v41
    assumed: [window, without_fp4_cores]
