# Assumed values are the A100's.
spec: gpu/1
id: A800
name: A800 SXM 80GB
order: 90
bf16_tflops: 312
fp8_tflops: 0
fp4_tflops: 0
int8_tops: 624
fp32_tflops: 19.5
memory_mib: 81920
memory_gb_s: 2039
l2_mib: 40
sms: 108
scale_up_gb_s: 200
pcie_gb_s: 32
nic_gbit_s: 200
tdp_w: 400
topology: hgx
architecture: ampere
calibrated_as: A100  # the same chip
assumed: [fp32_tflops, memory_mib, l2_mib, sms, pcie_gb_s, nic_gbit_s, tdp_w]
sources:
  - title: "LLM-Viewer, hardware table"
    url: https://github.com/hahnyuan/LLM-Viewer
  - title: "LLM-Prof, hardware_spec.md"
    url: https://github.com/citsjtu2020/LLM-Prof
