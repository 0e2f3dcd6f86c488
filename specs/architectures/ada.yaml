spec: architecture/1
id: ada
name: Ada Lovelace
order: 20
vendor: NVIDIA
collectives: nccl
compute_capability: 8.9
native_formats: {fp8_tensor: 8, fp8_block: 8, fp8_block32: 8}
sources:
  - title: "NVIDIA, CUDA GPU Compute Capability"
    url: https://developer.nvidia.com/cuda-gpus
    covers: [compute_capability]
  - title: "TensorRT-LLM (03e27c7), the formats that each architecture supports"
    url: https://github.com/NVIDIA/TensorRT-LLM/blob/03e27c7d5ff0c6e89f8328838c0a8e64f1b34f9d/docs/source/features/quantization.md
    covers: [native_formats]
