# Some lists give 8,000 GB/s, which is the NVL72 part's bandwidth.
spec: gpu/1
id: B200
name: B200
order: 30
featured: true
bf16_tflops: 2250
fp8_tflops: 4500
fp4_tflops: 9000
int8_tops: 4500
fp32_tflops: 80
memory_mib: 183359
memory_gb_s: 7700
l2_mib: 126
sms: 148
scale_up_gb_s: 900
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 1000
topology: hgx
architecture: blackwell
calibrated_as: B200
assumed: [l2_mib]
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
    covers: [fp32_tflops]
  - title: "NVIDIA dgxc-benchmarking (841f546), reference infrastructure"
    url: https://github.com/NVIDIA/dgxc-benchmarking
    covers: [memory_gb_s, nic_gbit_s]
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, sms]
