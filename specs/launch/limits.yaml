# The limits that each engine has, and where its source says so. Their conditions are in
# rooflab/physics/inference/engine_limits.py. A user's engine has those of the one that it is based on.
# A limit of the engine's class for one model gives that model's depth, hidden size and vocabulary.
sglang:  # 1.0.1, under srt/
  partial_ep_in_kernel: arg_groups/moe_hook.py
  dcp_with_window: mem_cache/kv_cache_configurator.py
  dcp_with_fast_backend: layers/attention/flashmla_backend.py
  dcp_with_pooled_keys: arg_groups/model_overrides/deepseek_v2.py
  tp_cuts_fp8_blocks: layers/quantization/fp8.py
  overlap_with_state: batch_overlap/operations_strategy.py
  shared_kv_in_pipeline: arg_groups/deepseek_v4_hook.py
  overlap_with_shared_kv: arg_groups/deepseek_v4_hook.py
  drafter_with_shared_kv: arg_groups/deepseek_v4_hook.py
  dcp_with_shared_kv: layers/attention/deepseek_v4_backend.py
  model_without_pipeline: {source: models/muse_spark.py, shape: [62, 8192, 202048]}
  model_needs_full_ep: {source: models/muse_spark.py, shape: [62, 8192, 202048]}
  model_without_dp: {source: models/mixtral.py, shape: [32, 4096, 32000]}
  chunk_below_page: arg_groups/validation_hook.py
  drafter_in_pipeline: arg_groups/validation_hook.py
  draft_model_with_dp: arg_groups/speculative_hook.py
  draft_model_mixed: arg_groups/speculative_hook.py
  fp4_cache_needs_cores: arg_groups/kv_cache_hook.py
  fp4_cache_with_indexer: arg_groups/overrides.py
  fp4_cache_with_drafter: arg_groups/kv_cache_hook.py
  worker_fp4_cache: arg_groups/kv_cache_hook.py
  worker_dcp_with_indexer: arg_groups/model_overrides/deepseek_v2.py
  prefill_worker_dcp: arg_groups/pd_disaggregation_hook.py
  decode_worker_pipeline: disaggregation/common/conn.py
  a2a_on_pcie: layers/moe/token_dispatcher/deepep.py
  no_mtp_layer: configs/model_config.py
  dispatch_buffer: layers/moe/token_dispatcher/deepep.py
vllm:  # 0.35.0
  partial_ep: engine/arg_utils.py
  tp_cuts_fp8_blocks: model_executor/layers/quantization/utils/fp8_utils.py
  dcp_with_window: v1/core/kv_cache_coordinator.py
  dcp_with_shared_kv: v1/core/kv_cache_coordinator.py
  a2a_without_dp: model_executor/layers/fused_moe/config.py
  a2a_on_pcie: distributed/device_communicators/all2all.py
  no_mtp_layer: config/speculative.py
  overlap_in_pipeline: config/vllm.py
  overlap_with_state: config/vllm.py
  overlap_with_vision: config/vllm.py
  always_mixes: v1/core/sched/scheduler.py
  features_in_pipeline: v1/worker/gpu/spec_decode/eagle/eagle3_utils.py
  drafter_with_shared_kv: config/speculative.py
  no_state_replay: {source: config/vllm.py, shape: [45, 4096, 154880]}
  worker_state_replay: config/vllm.py
  replay_in_pipeline: config/vllm.py
  fp4_cache_needs_cores: config/cache.py
  fp4_cache_with_latent: config/vllm.py
  worker_partial_dcp: config/vllm.py
  worker_dcp_needs_latent: config/vllm.py
  worker_pipeline_hybrid: distributed/kv_transfer/kv_connector/v1/nixl/base_worker.py
  decode_worker_pipeline: distributed/kv_transfer/kv_connector/v1/nixl/connector.py
  decoding_takes_budget: config/scheduler.py
trtllm:  # under docs/source/features/, unless no such setting was found
  mixed_attention: parallel-strategy.md
  no_dcp: helix.md
  no_mtp_layer: speculative-decoding.md
  a2a_on_pcie: not found
  no_overlap: not found
  no_state_replay: not found
  no_host_tables: not found
  nvidia_only: it is built on CUDA
  always_mixes: paged-attention-ifb-scheduler.md
  drafter_in_pipeline: feature-combination-matrix.md
  shared_kv_in_pipeline: feature-combination-matrix.md
  fp4_cache_needs_cores: not found
  decoding_takes_budget: paged-attention-ifb-scheduler.md
atom:  # ffdf3bb, under atom/ or docs/, unless no such setting was found
  amd_only: it is built on ROCm
  partial_ep: model_ops/moe.py
  a2a_without_dp: model_ops/moe.py
  mixed_attention: model_engine/engine_core_mgr.py
  no_mtp_layer: model_engine/arg_utils.py
  drafter_in_pipeline: model_engine/scheduler.py
  decoding_takes_budget: model_engine/scheduler.py
  shared_kv_in_pipeline: model_engine/model_runner.py
  dcp_with_window: context_parallel_guide.md
  dcp_with_shared_kv: context_parallel_guide.md
  dcp_needs_latent: context_parallel_guide.md
  dp_in_pipeline: model_engine/engine_core_mgr.py
  one_node: not found
  never_mixes: model_engine/scheduler.py
  no_draft_model: model_engine/arg_utils.py
  few_drafts: config.py
  no_fp4_cache: model_engine/arg_utils.py
  worker_fp4_cache: model_engine/arg_utils.py
  no_state_replay: not found
  no_host_tables: not found
