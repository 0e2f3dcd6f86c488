spec: architecture/1
id: cdna3
name: CDNA 3
order: 70
vendor: AMD
collectives: rccl
native_formats: {fp8_tensor: 8, fp8_block: 8, fp8_block32: 8}
# As on Blackwell, its kernels reach a smaller share of its peaks than Hopper's do.
kernels_like: blackwell
assumed: [kernels_like]
sources:
  - title: "AMD, Matrix Core Programming on CDNA3 and CDNA4"
    url: https://rocm.blogs.amd.com/software-tools-optimization/matrix-cores-cdna/README.html
    covers: [native_formats]
  - title: "RCCL"
    url: https://github.com/ROCm/rccl
    covers: [collectives]
