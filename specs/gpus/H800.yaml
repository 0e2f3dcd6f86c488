# Assumed values are the H100's.
spec: gpu/1
id: H800
name: H800 SXM
order: 100
bf16_tflops: 989
fp8_tflops: 1979
fp4_tflops: 0
int8_tops: 1979
fp32_tflops: 67
memory_mib: 81559
memory_gb_s: 3350
l2_mib: 50
sms: 132
scale_up_gb_s: 200
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 700
topology: hgx
architecture: hopper
calibrated_as: H100  # the same chip
assumed: [fp32_tflops, memory_mib, l2_mib, sms, pcie_gb_s, nic_gbit_s, tdp_w]
sources:
  - title: LLMRoofline
    url: https://github.com/feifeibear/LLMRoofline
  - title: "LLM-Prof, hardware_spec.md"
    url: https://github.com/citsjtu2020/LLM-Prof
  - title: "FlashMLA, discussion of the H800"
    url: https://github.com/deepseek-ai/FlashMLA/issues/75
