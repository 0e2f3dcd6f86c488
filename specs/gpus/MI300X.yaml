# Memory is the nominal 192 GB read as GiB. A 256 MB last-level cache stands behind L2.
spec: gpu/1
id: MI300X
name: MI300X
order: 150
bf16_tflops: 1307
fp8_tflops: 2610
fp4_tflops: 0
int8_tops: 2600
best_gemm_share: 0.51  # 668 TFLOP/s in BF16
fp32_tflops: 163.4
memory_mib: 196608
memory_gb_s: 5300
l2_mib: 32
sms: 304
scale_up_gb_s: 448
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 750
topology: mesh
architecture: cdna3
calibrated_as: MI300X
assumed: [memory_mib, pcie_gb_s, nic_gbit_s]
sources:
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
    covers: [best_gemm_share, fp8_tflops, int8_tops, fp32_tflops, scale_up_gb_s, tdp_w]
  - title: "AMD ROCm, GPU specifications"
    url: https://rocm.docs.amd.com/en/7.13.0-preview/reference/gpu-specs.html
  - title: "torchtitan (b5bcd76), peak FLOP/s table"
    url: https://github.com/pytorch/torchtitan
