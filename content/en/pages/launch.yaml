finding:
  partial_ep: This engine splits experts over all {gpus} GPUs of a stage or not at all, so it cannot run EP {ep}.
  mixed_attention: This engine cannot mix attention TP and attention DP.
  no_dcp: This engine has no DCP.
  dcp_with_pooled_keys: This engine has no DCP for an indexer that pools its keys.
  tp_cuts_fp8_blocks: TP {tp} would cut the feed-forward's FP8 blocks of {size}, which this engine refuses.
  a2a_without_dp: This engine sends tokens by all-to-all only with attention DP.
  overlap_in_pipeline: This engine has no two-batch overlap in a pipeline.
  overlap_with_state: This engine has no two-batch overlap for a model with recurrent layers.
  no_overlap: This engine has no setting for two-batch overlap.
  nvidia_only: This engine runs only on NVIDIA GPUs.
  always_mixes: This engine always mixes prefill with decode.
  drafter_in_pipeline: This engine cannot speculate in a pipeline.
  draft_model_with_dp: This engine cannot run a draft model with attention DP.
  draft_model_mixed: This engine cannot mix prefill with decode when it runs a draft model.
  fp4_cache_needs_cores: This engine keeps an FP4 cache only on a GPU with FP4 cores.
  worker_partial_dcp: On this engine's disaggregated workers, DCP {dcp} must equal TP {tp}.
  worker_dcp_needs_latent: This engine's disaggregated workers have DCP only for MLA.
  worker_dcp_with_indexer: This engine's disaggregated workers have no DCP for sparse attention.
  prefill_worker_dcp: This engine's prefill workers can have DCP only if the decode workers have the same.
  worker_pipeline_hybrid: This engine cannot send this model's cache from a pipeline.
  decode_worker_pipeline: This engine's decode workers cannot be a pipeline of their own.
