spec: gpu/1
id: MyGPU
bf16_tflops: 1000
memory_mib: 98304
memory_gb_s: 4000
