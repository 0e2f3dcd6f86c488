# The H100 of the training runs tagged 500w. Its tensor cores are modeled at its share of 700 W.
spec: gpu/1
id: H100_500W
name: H100, 96 GB at 500 W
bf16_tflops: 989
fp8_tflops: 1979
fp32_tflops: 67
memory_mib: 98304
memory_gb_s: 2400
l2_mib: 50
sms: 132
scale_up_gb_s: 450
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 500
topology: hgx
calibrated_as: H100
assumed: [bf16_tflops, fp8_tflops, fp32_tflops, memory_mib, l2_mib, sms, scale_up_gb_s, pcie_gb_s, nic_gbit_s]
sources:
  - title: "torchtitan (b5bcd76), benchmarks"
    url: https://github.com/pytorch/torchtitan
    covers: [memory_gb_s, tdp_w]
