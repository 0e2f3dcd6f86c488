# Memory is the nominal 288 GB read as GiB. A 256 MB last-level cache stands behind L2.
spec: gpu/1
id: MI355X
name: MI355X
order: 160
bf16_tflops: 2500
fp8_tflops: 5000
fp4_tflops: 10100
int8_tops: 5000
best_gemm_share: 0.63  # 1,565 TFLOP/s in BF16
fp32_tflops: 157.3
memory_mib: 294912
memory_gb_s: 8000
l2_mib: 32
sms: 256
scale_up_gb_s: 535.5
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 1400
topology: mesh
architecture: cdna4
calibrated_as: MI355X
assumed: [memory_mib, nic_gbit_s]
sources:
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
    covers: [best_gemm_share, fp8_tflops, fp4_tflops, int8_tops, fp32_tflops, scale_up_gb_s, tdp_w]
  - title: "AMD ROCm, GPU specifications"
    url: https://rocm.docs.amd.com/en/7.13.0-preview/reference/gpu-specs.html
  - title: "torchtitan (b5bcd76), peak FLOP/s table"
    url: https://github.com/pytorch/torchtitan
