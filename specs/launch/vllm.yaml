# docs/launch.md describes the rules. Here TP is the attention's, a stage has TP x DP GPUs, and
# experts are split over all of them or not at all.
sources:
  - title: "vLLM 0.35.0, engine/arg_utils.py, config/ and the NIXL connector; the expert-parallel guide"
    url: https://github.com/vllm-project/vllm
  - title: "vLLM 0.35.0, Dual Batch Overlap"
    url: https://docs.vllm.ai/en/v0.35.0/design/dbo/
rules:
  - {when: [from_bf16>0, format=fp8_tensor|fp8_block|mxfp8], facts: {load: online}}
  - {when: [load=other_checkpoint], facts: {model: "/path/to/{id}-{format}"}, note: checkpoint}
  - {when: [load=shipped|online, on_hub=0], note: checkpoint_path}
  - {when: [past_limit>0], args: "VLLM_ALLOW_LONG_MAX_MODEL_LEN=1"}
  - {args: "vllm serve {model}"}
  - {when: [remote_code>0], args: "<remote_code>"}
  - {when: [load=online, format=fp8_tensor], args: "<quantization> fp8_per_tensor"}
  - {when: [load=online, format=fp8_block], args: "<quantization> fp8_per_block"}
  - {when: [load=other_checkpoint, format=fp8_tensor|fp8_block|fp8_block32], args: "<quantization> fp8"}
  - {when: [load=online|other_checkpoint, format=mxfp8], args: "<quantization> mxfp8"}
  - {when: [load=online|other_checkpoint, format=nvfp4], args: "<quantization> modelopt_fp4"}
  - {when: [load=online|other_checkpoint, format=mxfp4|mxfp4_a16], args: "<quantization> mxfp4"}
  - {when: [load=online|other_checkpoint, format=int4], args: "<quantization> compressed-tensors"}
  - {when: [load=online|other_checkpoint, format=int4_group128], args: "<quantization> awq"}
  - {args: "<tp> {tp}"}
  - {when: [dp>1], args: "<dp> {dp}"}
  - {when: [ep>1], args: "<full_ep>"}
  - when: [redundant_experts>0]
    args: '<eplb> <redundant_experts> {"<redundant_experts:key>":{redundant_experts}}'
  # Left alone, it uses an all-to-all inside a Blackwell NVLink domain, and gathers elsewhere.
  - {facts: {backend: auto}}
  - {when: [ep>1, dp>1, all_to_all=0, in_blackwell_domain>0], facts: {backend: allgather_reducescatter}}
  - {when: [all_to_all>0, in_blackwell_domain=0], facts: {backend: deepep_low_latency}}
  - {when: [two_batch>0], facts: {backend: deepep_low_latency}}
  - {when: [backend=deepep_low_latency, role=prefill], facts: {backend: deepep_high_throughput}}
  - {when: [backend!=auto], args: "<transport> {backend}"}
  - {when: [vllm_fp8_experts>0], args: "<moe_backend> triton"}
  - {when: [dcp>1], args: "<dcp> {dcp}"}
  - {when: [pp>1], args: "<pp> {pp}"}
  - when: [nodes_by_dp_rank>1]
    args: "<nodes> {nodes_by_dp_rank} <node_rank> RANK <address> HOST"
    note: each_node_headless
  - {args: "<context> {longest}"}
  - {when: [past_limit>0], args: "<overrides> ROPE_SCALING", note: rope_scaling}
  - {args: "<max_requests> {running_per_rank}"}
  - {args: "<chunk> {step_tokens}"}
  - {when: [two_batch>0], args: "<overlap>"}
  - {when: [memory_fraction>0], args: "<memory_fraction> {memory_fraction}"}
  # It may choose FP8 by itself for sparse attention.
  - {when: [cache=bf16, cache_as_shipped>0, has_indexer>0], args: "<kv> bfloat16"}
  - {when: [cache=bf16, cache_as_shipped=0], args: "<kv> bfloat16"}
  - {when: [cache=fp8], args: "<kv> fp8"}
  - {when: [cache=fp4, fp4_cores>0, has_indexer=0], args: "<kv> nvfp4"}
  - {when: [cache=fp4, fp4_cores>0, has_indexer>0], args: "<kv> nvfp4_ds_mla"}
  - {when: [has_state>0, state=fp32], args: "<state> float32"}
  - {when: [has_state>0, state=bf16], args: "<state> bfloat16"}
  - {when: [has_tables>0, tables=gpu], args: '<tables> {"<tables:key>":false}'}
  - {when: [has_tail>0, replay=full], args: "<replay>"}
  - {when: [drafter!=none], facts: {method: "{drafter}"}}
  - {when: [drafter=block], facts: {method: dflash}}
  - when: [drafter=mtp|dspark]
    args: '<drafter> {"<drafter:key>":"{method}","<spec_tokens:key>":{spec_tokens}}'
  - when: [drafter=eagle3|draft_model|block]
    args: '<drafter> {"<drafter:key>":"{method}","<draft_model:key>":"DRAFTER","<spec_tokens:key>":{spec_tokens}}'
  - {when: [replays_state>0], args: "<replays_state>"}
  - when: [role=prefill]
    args: '<role> {"<connector:key>":"NixlConnector","<role:key>":"kv_producer"}'
    note: router
  - when: [role=decode]
    args: '<role> {"<connector:key>":"NixlConnector","<role:key>":"kv_consumer"}'
    note: router
