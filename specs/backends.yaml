# Cells whose kernels were timed on a slow backend, where a competent user runs a faster one. Their
# rows get terms of their own, and a step is priced with the terms that other cells share. That the
# other backend is as fast as those is assumed: it was not timed in this cell.
# Each id has its note, `finding.<id>`, in each language, and is a fact for the launch rules.
# `timed` is from AIConfigurator's collector (095f58a), and `source` is in the engine's release.
sglang_fp8_mla:
  family: mla_decode
  cells: {engine: [sglang], architecture: [hopper], variant: [fp8]}
  timed: FlashAttention 3, which widens the whole cache to BF16 on every call
  source: srt/layers/attention/flashattention_backend.py and flashmla_backend.py
sglang_fp8_gemm:
  family: gemm
  cells: {engine: [sglang], architecture: [blackwell_rtx], variant: [fp8]}
  timed: CUTLASS with a scale per token
  source: srt/layers/quantization/modelopt_quant.py
trtllm_fp8_gemm:
  family: gemm
  cells: {engine: [trtllm], variant: [fp8]}
  timed: weights without an input scale, which is then computed on every call
  source: docs/source/features/quantization.md
trtllm_fp4_gemm:
  family: gemm
  cells: {engine: [trtllm], variant: [nvfp4]}
  timed: kernels that were not autotuned, as a server's are when it starts
  source: enable_autotuner in llmapi/llm_args.py
vllm_fp8_experts:
  family: moe
  cells: {engine: [vllm], architecture: [hopper], variant: [fp8]}
  timed: FlashInfer's CUTLASS kernel
  source: model_executor/layers/fused_moe/oracle/fp8.py
trtllm_experts:
  family: moe
  cells: {engine: [trtllm], architecture: [blackwell], variant: [nvfp4, fp8_block]}
  timed: the CUTLASS backend for NVFP4, and DEEPGEMM for FP8
  source: the deployment guide for DeepSeek-R1, llmapi.MoeConfig and resolve_moe_backend
rack_all_reduce:
  family: collectives
  cells: {engine: [sglang, vllm], link: [rack], variant: [all_reduce]}
  timed: older releases, whose times are those of a fallback to NCCL
  source: SGLang's custom_all_reduce_v2.py, and vLLM's VLLM_ALLREDUCE_USE_FLASHINFER
