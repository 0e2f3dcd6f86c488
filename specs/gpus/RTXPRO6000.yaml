# The Workstation card has 1,792 GB/s.
spec: gpu/1
id: RTXPRO6000
name: RTX PRO 6000 Blackwell Server
order: 70
bf16_tflops: 468
fp8_tflops: 936
fp4_tflops: 1871
int8_tops: 936
fp32_tflops: 120
memory_mib: 97887
memory_gb_s: 1597
l2_mib: 128
sms: 188
scale_up_gb_s: 0
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 600
topology: pcie
architecture: blackwell_rtx
calibrated_as: RTXPRO6000
assumed: [nic_gbit_s]
sources:
  - title: "NVIDIA AIConfigurator, system files"
    url: https://github.com/ai-dynamo/aiconfigurator
    covers: [bf16_tflops, fp8_tflops, fp4_tflops, int8_tops]
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, l2_mib, sms, memory_gb_s]
  - title: "rtx6kpro (e2c2b95), owners' measurements"
    url: https://github.com/local-inference-lab/rtx6kpro
