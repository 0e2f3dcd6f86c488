spec: architecture/1
id: blackwell
name: Blackwell
order: 40
vendor: NVIDIA
collectives: nccl
compute_capability: 10.0
native_formats: {fp8_tensor: 8, fp8_block: 8, fp8_block32: 8, mxfp8: 8, mxfp4: 8, nvfp4: 4}
sources:
  - title: "NVIDIA, CUDA GPU Compute Capability"
    url: https://developer.nvidia.com/cuda-gpus
    covers: [compute_capability]
  - title: "TensorRT-LLM (03e27c7), the formats that each architecture supports"
    url: https://github.com/NVIDIA/TensorRT-LLM/blob/03e27c7d5ff0c6e89f8328838c0a8e64f1b34f9d/docs/source/features/quantization.md
    covers: [native_formats]
