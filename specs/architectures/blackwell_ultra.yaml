spec: architecture/1
id: blackwell_ultra
name: Blackwell Ultra
order: 50
parent: blackwell
compute_capability: 10.3
assumed: [parent]
sources:
  - title: "NVIDIA, CUDA GPU Compute Capability"
    url: https://developer.nvidia.com/cuda-gpus
    covers: [compute_capability]
