# docs/launch.md describes the rules. Here TP counts all the GPUs of a stage, and attention is
# either wholly TP or wholly DP. The checkpoint alone gives the weights' format.
sources:
  - title: "TensorRT-LLM, docs/source/features, llmapi/llm_args.py and the recipes' configs"
    url: https://github.com/NVIDIA/TensorRT-LLM
  - title: "NVIDIA srt-slurm (5063eb4), the wide-EP recipes' load_balancer"
    url: https://github.com/NVIDIA/srt-slurm
rules:
  - {when: [load=other_checkpoint], facts: {model: "/path/to/{id}-{format}"}, note: checkpoint_alone}
  - {when: [load=shipped|online, on_hub=0], note: checkpoint_path}
  - {args: "trtllm-serve {model} --config {file}"}
  - {when: [remote_code>0], args: "--trust_remote_code"}
  - {config: "tensor_parallel_size: {stage_gpus}"}
  - {when: [has_experts>0], config: "moe_expert_parallel_size: {ep}"}
  - {when: [has_experts>0], config: "moe_tensor_parallel_size: {expert_tp}"}
  # That backend stops at EP 8. Beyond it the engine chooses one for wide EP.
  - {when: [trtllm_experts>0, ep=1|2|3|4|5|6|7|8, redundant_experts=0], config: "moe_config: {backend: TRTLLM}"}
  - when: [redundant_experts>0]
    config: "moe_config: {load_balancer: {num_slots: {expert_slots}, layer_updates_per_iter: 1}}"
  - {when: [dp>1], config: "enable_attention_dp: true"}
  - {when: [pp>1], config: "pipeline_parallel_size: {pp}"}
  - {when: [nodes>1], note: under_mpi}
  - {config: "max_seq_len: {longest}"}
  - {when: [past_limit>0], config: "model_kwargs: ROPE_SCALING", note: rope_scaling}
  - {config: "max_batch_size: {running_per_rank}"}
  - {config: "max_num_tokens: {step_tokens}"}
  - {config: "enable_chunked_prefill: true"}
  - {config: "cuda_graph_config: {enable_padding: true, max_batch_size: {running_per_rank}}"}
  - {config: "kv_cache_config:"}
  - {when: [cache=fp8], config: "  dtype: fp8"}
  - {when: [cache=fp4, cache_as_shipped=0], config: "  dtype: nvfp4"}
  - {when: [cache=fp4, cache_as_shipped>0], config: "  dtype: auto"}
  - {when: [cache=bf16], config: "  dtype: auto"}
  - {when: [memory_fraction>0], config: "  free_gpu_memory_fraction: {memory_fraction}"}
  - {when: [has_state>0, state=fp32], config: "  mamba_ssm_cache_dtype: float32"}
  - {when: [has_state>0, state=bf16], config: "  mamba_ssm_cache_dtype: bfloat16"}
  - {when: [drafter!=none], config: "speculative_config:"}
  - {when: [drafter=mtp], config: "  decoding_type: MTP"}
  - {when: [drafter=eagle3], config: "  decoding_type: Eagle3"}
  - {when: [drafter=draft_model], config: "  decoding_type: Draft_Target"}
  - {when: [drafter=block], config: "  decoding_type: DFlash"}
  - {when: [drafter=dspark], config: "  decoding_type: DSpark"}
  - {when: [drafter!=none], config: "  max_draft_len: {spec_tokens}"}
  - {when: [drafter=eagle3|draft_model|block], config: "  speculative_model: DRAFTER"}
  - {when: [role!=both], config: "cache_transceiver_config: {backend: DEFAULT}", note: behind_disaggregated}
