# docs/launch.md describes the rules. Here TP counts all the GPUs of a stage, attention is either
# wholly TP or wholly DP, and experts are split over all of the GPUs or not at all.
sources:
  - title: "ATOM (ffdf3bb), atom/model_engine/arg_utils.py and atom/config.py; its guides and recipes"
    url: https://github.com/ROCm/ATOM
rules:
  - {when: [from_bf16>0, format=fp8_tensor], facts: {load: online, scheme: ptpc_fp8}}
  - {when: [from_bf16>0, format=fp8_block], facts: {load: online, scheme: per_block_fp8}}
  - {when: [from_bf16>0, format=mxfp8|mxfp4], facts: {load: online, scheme: "{format}"}}
  - {when: [load=other_checkpoint], facts: {model: "/path/to/{id}-{format}"}, note: checkpoint_alone}
  - {when: [load=shipped|online, on_hub=0], note: checkpoint_path}
  - {when: [two_batch>0], args: "MORI_SHMEM_MODE=ISOLATION"}
  - {args: "python -m atom.entrypoints.openai_server <model> {model}"}
  - {when: [remote_code>0], args: "<remote_code>"}
  - when: [load=online]
    args: '<quantization> {"<quantization:key>":"{scheme}","exclude_layer":["lm_head","*.gate.*"]}'
  - {args: "<stage_gpus> {stage_gpus}"}
  - {when: [dp>1], args: "<full_dp>"}
  - {when: [ep>1], args: "<full_ep>"}
  - when: [redundant_experts>0]
    args: '<eplb> <redundant_experts> {"<redundant_experts:key>":{redundant_experts}}'
  - {when: [dcp>1], args: "<dcp> {dcp}"}
  - {when: [pp>1], args: "<pp> {pp}"}
  - {args: "<context> {longest}"}
  - {when: [past_limit>0], args: "<overrides> ROPE_SCALING", note: rope_scaling}
  - {when: [past_limit>0], note: atom_positions}
  - {args: "<max_requests> {running_per_rank}"}
  # It drops the graphs above the running limit, so a full batch needs a graph of its own.
  - {facts: {graphs: default}}
  - {when: [running_per_rank!=1|2|4|8|16|32|48|64|128|256|512], facts: {graphs: with_limit}}
  - {when: [running_per_rank>512], facts: {graphs: default}}
  - when: [graphs=with_limit]
    args: "<graph_cap> [1,2,4,8,16,32,48,64,128,256,{running_per_rank}]"
  - {args: "<chunk> {step_tokens}"}
  - {when: [two_batch>0], args: "<overlap> all"}
  - {when: [memory_fraction>0], args: "<memory_fraction> {memory_fraction}"}
  - {when: [cache=fp8], args: "<kv> fp8"}
  - {when: [drafter=mtp|eagle3], args: "<drafter> {drafter} <spec_tokens> {spec_tokens}"}
  - {when: [drafter=block|dspark], args: "<drafter> dspark <spec_tokens> {spec_tokens}"}
  - {when: [drafter=eagle3|block], args: "<draft_model> DRAFTER"}
  - when: [role=prefill]
    args: '<role> {"<connector:key>":"mooncake","<role:key>":"kv_producer","handshake_port":6301}'
    note: router
  - when: [role=decode]
    args: '<role> {"<connector:key>":"mooncake","<role:key>":"kv_consumer","handshake_port":6301}'
    note: router
