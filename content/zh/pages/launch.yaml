finding:
  partial_ep: 该引擎要么把专家分到一个流水级的全部 {gpus} 张 GPU 上，要么不分，因此无法运行 EP {ep}。
  mixed_attention: 该引擎不能混用注意力 TP 与注意力 DP。
  no_dcp: 该引擎没有 DCP。
  dcp_with_pooled_keys: 索引器对 key 做池化时，该引擎不支持 DCP。
  tp_cuts_fp8_blocks: TP {tp} 会切开前馈层大小为 {size} 的 FP8 块，该引擎会拒绝启动。
  a2a_without_dp: 该引擎只在启用注意力 DP 时才用 all-to-all 发送 token。
  overlap_in_pipeline: 该引擎在流水线中不支持双批次重叠。
  overlap_with_state: 对含循环层的模型，该引擎不支持双批次重叠。
  no_overlap: 该引擎没有双批次重叠的设置。
  nvidia_only: 该引擎只能在 NVIDIA GPU 上运行。
  always_mixes: 该引擎总是把 prefill 与 decode 混合执行。
  drafter_in_pipeline: 该引擎不能在流水线中做投机解码。
  draft_model_with_dp: 该引擎不能同时使用草稿模型与注意力 DP。
  draft_model_mixed: 使用草稿模型时，该引擎不能把 prefill 与 decode 混合执行。
  fp4_cache_needs_cores: 该引擎只在有 FP4 计算单元的 GPU 上支持 FP4 缓存。
  worker_partial_dcp: 在该引擎的分离式 worker 上，DCP {dcp} 必须等于 TP {tp}。
  worker_dcp_needs_latent: 该引擎的分离式 worker 只对 MLA 支持 DCP。
  worker_dcp_with_indexer: 该引擎的分离式 worker 不支持对稀疏注意力使用 DCP。
  prefill_worker_dcp: 只有 decode worker 采用相同的 DCP 时，该引擎的 prefill worker 才能使用 DCP。
  worker_pipeline_hybrid: 该引擎无法从流水线发送此模型的缓存。
  decode_worker_pipeline: 该引擎的 decode worker 不能单独组成流水线。
