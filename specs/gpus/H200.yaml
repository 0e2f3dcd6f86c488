spec: gpu/1
id: H200
name: H200 SXM
order: 20
featured: true
bf16_tflops: 989
fp8_tflops: 1979
fp4_tflops: 0
int8_tops: 1979
fp32_tflops: 67
memory_mib: 143771
memory_gb_s: 4800
l2_mib: 50
sms: 132
scale_up_gb_s: 450
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 700
topology: hgx
architecture: hopper
calibrated_as: H200
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
  - title: Scouter's digest of vendor documents
    url: https://github.com/Hecate0821/Scouter
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, l2_mib, sms]
