# One GPU of the module. NVIDIA's own MFU figures take 2,450 TFLOP/s for BF16.
spec: gpu/1
id: GB200
name: GB200
order: 50
bf16_tflops: 2500
fp8_tflops: 5000
fp4_tflops: 10000
int8_tops: 5000
fp32_tflops: 80
memory_mib: 189471
memory_gb_s: 8000
l2_mib: 126
sms: 152
scale_up_gb_s: 900
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 1200
topology: nvl72
architecture: blackwell
calibrated_as: GB200
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
    covers: [fp32_tflops]
  - title: "NVIDIA dgxc-benchmarking (841f546), reference infrastructure"
    url: https://github.com/NVIDIA/dgxc-benchmarking
    covers: [nic_gbit_s]
  - title: Scouter's digest of vendor documents
    url: https://github.com/Hecate0821/Scouter
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, l2_mib, sms]
