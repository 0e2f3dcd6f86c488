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
  - {args: "trtllm-serve {model} <config> {file}"}
  - {when: [remote_code>0], args: "<remote_code>"}
  - {config: "<stage_gpus:key>: {stage_gpus}"}
  - {when: [has_experts>0], config: "<ep:key>: {ep}"}
  - {when: [has_experts>0], config: "<expert_tp:key>: {expert_tp}"}
  # That backend stops at EP 8. Beyond it the engine chooses one for wide EP.
  - {when: [trtllm_experts>0, ep=1|2|3|4|5|6|7|8, redundant_experts=0], config: "<moe_backend:parent>: {<moe_backend:key>: TRTLLM}"}
  - when: [redundant_experts>0]
    config: "<moe_backend:parent>: {<expert_slots:parent>: {<expert_slots:key>: {expert_slots}, <balancing:key>: 1}}"
  - {when: [dp>1], config: "<full_dp:key>: true"}
  - {when: [pp>1], config: "<pp:key>: {pp}"}
  - {when: [nodes>1], note: under_mpi}
  - {config: "<context:key>: {longest}"}
  - {when: [past_limit>0], config: "<overrides:key>: ROPE_SCALING", note: rope_scaling}
  - {config: "<max_requests:key>: {running_per_rank}"}
  - {config: "<chunk:key>: {step_tokens}"}
  - {config: "<chunked_prefill:key>: true"}
  - {config: "<graph_cap:parent>: {<graph_padding:key>: true, <graph_cap:key>: {running_per_rank}}"}
  - {config: "<memory_fraction:parent>:"}
  - {when: [cache=fp8], config: "  <kv:key>: fp8"}
  - {when: [cache=fp4, cache_as_shipped=0], config: "  <kv:key>: nvfp4"}
  - {when: [cache=fp4, cache_as_shipped>0], config: "  <kv:key>: auto"}
  - {when: [cache=bf16], config: "  <kv:key>: auto"}
  - {when: [memory_fraction>0], config: "  <memory_fraction:key>: {memory_fraction}"}
  - {when: [has_state>0, state=fp32], config: "  <state:key>: float32"}
  - {when: [has_state>0, state=bf16], config: "  <state:key>: bfloat16"}
  - {when: [drafter!=none], config: "<drafter:parent>:"}
  - {when: [drafter=mtp], config: "  <drafter:key>: MTP"}
  - {when: [drafter=eagle3], config: "  <drafter:key>: Eagle3"}
  - {when: [drafter=draft_model], config: "  <drafter:key>: Draft_Target"}
  - {when: [drafter=block], config: "  <drafter:key>: DFlash"}
  - {when: [drafter=dspark], config: "  <drafter:key>: DSpark"}
  - {when: [drafter!=none], config: "  <spec_tokens:key>: {spec_tokens}"}
  - {when: [drafter=eagle3|draft_model|block], config: "  <draft_model:key>: DRAFTER"}
  - {when: [role!=both], config: "<transceiver:parent>: {<transceiver:key>: DEFAULT}", note: behind_disaggregated}
