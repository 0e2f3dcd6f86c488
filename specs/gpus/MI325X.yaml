# Memory is the nominal 256 GB read as GiB. A 256 MB last-level cache stands behind L2.
spec: gpu/1
id: MI325X
name: MI325X
order: 155
bf16_tflops: 1307
fp8_tflops: 2615
fp4_tflops: 0
int8_tops: 2600
best_gemm_share: 0.6  # 785 TFLOP/s in BF16
fp32_tflops: 163.4
memory_mib: 262144
memory_gb_s: 6000
l2_mib: 32
sms: 304
scale_up_gb_s: 448
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 1000
topology: mesh
architecture: cdna3
calibrated_as: MI300X  # the same chip
assumed: [int8_tops, memory_mib, pcie_gb_s]
sources:
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
    covers: [best_gemm_share, fp32_tflops, memory_gb_s, scale_up_gb_s, tdp_w]
  - title: "AMD ROCm, GPU specifications"
    url: https://rocm.docs.amd.com/en/7.13.0-preview/reference/gpu-specs.html
    covers: [l2_mib, sms]
  - title: "SemiAnalysis InferenceX, gpu-specs.ts"
    url: https://github.com/SemiAnalysisAI/InferenceX-app
    covers: [bf16_tflops, fp8_tflops, nic_gbit_s]
