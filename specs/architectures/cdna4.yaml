spec: architecture/1
id: cdna4
name: CDNA 4
order: 80
parent: cdna3
native_formats: {fp8_tensor: 8, fp8_block: 8, fp8_block32: 8, mxfp8: 8, mxfp4: 4}
assumed: [parent]
sources:
  - title: "AMD, Matrix Core Programming on CDNA3 and CDNA4"
    url: https://rocm.blogs.amd.com/software-tools-optimization/matrix-cores-cdna/README.html
    covers: [native_formats]
  - title: "ATOM (ffdf3bb), atom/model_ops/linear.py, which multiplies MXFP4 by MXFP4"
    url: https://github.com/ROCm/ATOM
    covers: [native_formats]
