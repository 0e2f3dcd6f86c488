# How llama.cpp and MLX reach a device. rooflab/catalog/devices.py describes the fields.
sources:
  - title: "llama.cpp's start-up logs, for CUDA's own memory (260 to 470 MiB) and Metal's working set"
    url: https://github.com/ggml-org/llama.cpp
engines:
  # `quants` are those that a search tries, widest first. `usual` is the default, and `native` is
  # the only one for a checkpoint whose experts ship in MXFP4.
  llamacpp:
    name: llama.cpp
    aliases: [llama-server]
    quants: [Q8_0, Q6_K, Q5_K_M, Q4_K_M, Q3_K_M, Q2_K]
    usual: Q4_K_M
    native: MXFP4
  mlx:
    name: MLX
    aliases: [mlx-lm]
    quants: [mlx-8bit, mlx-6bit, mlx-5bit, mlx-4bit, mlx-3bit]
    usual: mlx-4bit
    native: mlx-4bit
# `runtime_mib` is assumed for all but CUDA. A backend starts from the fitted terms of `like`.
backends:
  cuda: {name: CUDA, engine: llamacpp, runtime_mib: 400}
  rocm: {name: ROCm, engine: llamacpp, runtime_mib: 400, aliases: [hip]}
  vulkan: {name: Vulkan, engine: llamacpp, runtime_mib: 200}
  sycl: {name: SYCL, engine: llamacpp, runtime_mib: 200, like: vulkan}
  metal: {name: Metal, engine: llamacpp, runtime_mib: 0, aliases: [mtl]}
  mlx: {name: MLX, engine: mlx, runtime_mib: 0, like: metal}
  cpu: {name: CPU, engine: llamacpp, runtime_mib: 0, aliases: [blas]}
# A vendor's first backend is its default.
vendors:
  NVIDIA:
    backends: [cuda, vulkan]
    architectures: [pascal, turing, ampere, ada, hopper, blackwell_rtx, blackwell, blackwell_ultra]
  AMD:
    backends: [rocm, vulkan]
    architectures: [rdna2, rdna3, rdna35, rdna4, cdna3, cdna4]
  Intel:
    backends: [vulkan, sycl]
    architectures: [xe_hpg, xe2]
  Apple:
    backends: [metal, mlx]
    architectures: [m1, m2, m3, m4, m5]
    host: apple_cpu
  CPU:
    backends: [cpu]
    architectures: [x86, apple_cpu]
