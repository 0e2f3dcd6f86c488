# FP4 is also printed as 14,000 TFLOP/s. PCIe is the link to the CPU; the NIC's is twice as fast.
spec: gpu/1
id: B300
name: B300
order: 40
featured: true
bf16_tflops: 2250
fp8_tflops: 4500
fp4_tflops: 13500
int8_tops: 153.5
fp32_tflops: 80
memory_mib: 275040
memory_gb_s: 7700
l2_mib: 126
sms: 148
scale_up_gb_s: 900
pcie_gb_s: 64
nic_gbit_s: 800
tdp_w: 1100
topology: hgx
architecture: blackwell_ultra
calibrated_as: B300
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
    covers: [int8_tops, tdp_w]
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
    covers: [fp32_tflops]
  - title: "NVIDIA dgxc-benchmarking (841f546), reference infrastructure"
    url: https://github.com/NVIDIA/dgxc-benchmarking
    covers: [fp4_tflops, memory_gb_s]
  - title: Scouter's digest of vendor documents
    url: https://github.com/Hecate0821/Scouter
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, l2_mib, sms]
