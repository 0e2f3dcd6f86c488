spec: gpu/1
id: L40S
name: L40S
order: 120
bf16_tflops: 362
fp8_tflops: 733
fp4_tflops: 0
int8_tops: 733
fp32_tflops: 91.6
memory_mib: 46068
memory_gb_s: 864
l2_mib: 96
sms: 142
scale_up_gb_s: 0
pcie_gb_s: 32
nic_gbit_s: 200
tdp_w: 350
topology: pcie
architecture: ada
calibrated_as: L40S
assumed: [nic_gbit_s]
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, l2_mib, sms]
