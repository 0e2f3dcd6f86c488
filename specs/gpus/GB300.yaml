# One GPU of the module.
spec: gpu/1
id: GB300
name: GB300
order: 60
bf16_tflops: 2500
fp8_tflops: 5000
fp4_tflops: 15000
int8_tops: 165
fp32_tflops: 80
memory_mib: 284208
memory_gb_s: 8000
l2_mib: 126
sms: 152
scale_up_gb_s: 900
pcie_gb_s: 64
nic_gbit_s: 800
tdp_w: 1400
topology: nvl72
architecture: blackwell_ultra
calibrated_as: GB300
assumed: [l2_mib]
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
    covers: [int8_tops]
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
    covers: [fp32_tflops]
  - title: "NVIDIA dgxc-benchmarking (841f546), reference infrastructure"
    url: https://github.com/NVIDIA/dgxc-benchmarking
  - title: Scouter's digest of vendor documents
    url: https://github.com/Hecate0821/Scouter
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, sms]
