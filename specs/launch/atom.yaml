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
  - {args: "python -m atom.entrypoints.openai_server --model {model}"}
  - {when: [remote_code>0], args: "--trust-remote-code"}
  - when: [load=online]
    args: '--online_quant_config {"global_quant_config":"{scheme}","exclude_layer":["lm_head","*.gate.*"]}'
  - {args: "--tensor-parallel-size {stage_gpus}"}
  - {when: [dp>1], args: "--enable-dp-attention"}
  - {when: [ep>1], args: "--enable-expert-parallel"}
  - when: [redundant_experts>0]
    args: '--enable-eplb --eplb-config {"num_redundant_experts":{redundant_experts}}'
  - {when: [dcp>1], args: "--decode-context-parallel-size {dcp}"}
  - {when: [pp>1], args: "--pipeline-parallel-size {pp}"}
  - {args: "--max-model-len {longest}"}
  - {when: [past_limit>0], args: "--hf-overrides ROPE_SCALING", note: rope_scaling}
  - {when: [past_limit>0], note: atom_positions}
  - {args: "--max-num-seqs {running_per_rank}"}
  # It drops the graphs above the running limit, so a full batch needs a graph of its own.
  - {facts: {graphs: default}}
  - {when: [running_per_rank!=1|2|4|8|16|32|48|64|128|256|512], facts: {graphs: with_limit}}
  - {when: [running_per_rank>512], facts: {graphs: default}}
  - when: [graphs=with_limit]
    args: "--cudagraph-capture-sizes [1,2,4,8,16,32,48,64,128,256,{running_per_rank}]"
  - {args: "--max-num-batched-tokens {step_tokens}"}
  - {when: [two_batch>0], args: "--enable-tbo all"}
  - {when: [memory_fraction>0], args: "--gpu-memory-utilization {memory_fraction}"}
  - {when: [cache=fp8], args: "--kv_cache_dtype fp8"}
  - {when: [drafter=mtp|eagle3], args: "--method {drafter} --num-speculative-tokens {spec_tokens}"}
  - {when: [drafter=block|dspark], args: "--method dspark --num-speculative-tokens {spec_tokens}"}
  - {when: [drafter=eagle3|block], args: "--draft-model DRAFTER"}
  - when: [role=prefill]
    args: '--kv-transfer-config {"kv_connector":"mooncake","kv_role":"kv_producer","handshake_port":6301}'
    note: router
  - when: [role=decode]
    args: '--kv-transfer-config {"kv_connector":"mooncake","kv_role":"kv_consumer","handshake_port":6301}'
    note: router
