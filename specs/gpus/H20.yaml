# The 141 GB variant has 4,800 GB/s. An SM has a quarter of the tensor rate of an H100's.
spec: gpu/1
id: H20
name: H20 96GB
order: 110
bf16_tflops: 148
fp8_tflops: 296
fp4_tflops: 0
int8_tops: 296
tensor_share: 0.25
fp32_tflops: 44
memory_mib: 97871
memory_gb_s: 4000
l2_mib: 60
sms: 78
scale_up_gb_s: 450
pcie_gb_s: 64
nic_gbit_s: 400
tdp_w: 400
topology: hgx
architecture: hopper
assumed: [pcie_gb_s, nic_gbit_s, tdp_w]
sources:
  - title: Tom's Hardware on the H20
    url: https://www.tomshardware.com/pc-components/gpus/new-nvidia-ai-gpus-designed-to-get-around-us-export-bans-come-to-china-h20-l20-and-l2-to-fill-void-left-by-restricted-models
  - title: LLMRoofline
    url: https://github.com/feifeibear/LLMRoofline
  - title: "LLM-Prof, hardware_spec.md"
    url: https://github.com/citsjtu2020/LLM-Prof
  - title: H20 specification list
    url: https://zangshuxian.com/new/674733024499207168
    covers: [fp32_tflops]
  - title: Device output and datasheet lines quoted in public repositories
    covers: [memory_mib, sms]
