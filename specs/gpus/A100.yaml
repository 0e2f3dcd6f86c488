spec: gpu/1
id: A100
name: A100 SXM 80GB
order: 80
bf16_tflops: 312
fp8_tflops: 0
fp4_tflops: 0
int8_tops: 624
fp32_tflops: 19.5
memory_mib: 81920
memory_gb_s: 2039
l2_mib: 40
sms: 108
scale_up_gb_s: 300
pcie_gb_s: 32
nic_gbit_s: 200
tdp_w: 400
topology: hgx
architecture: ampere
calibrated_as: A100
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
  - title: "LLM-Viewer, hardware table"
    url: https://github.com/hahnyuan/LLM-Viewer
