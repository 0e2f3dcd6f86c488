# docs/launch.md describes the rules. Here TP counts all the GPUs of a stage, and attention DP is
# --attn-dp-size: 1.0 refuses the --enable-dp-attention of older recipes.
sources:
  - title: "SGLang 1.0.1, srt/arg_groups and srt/layers/quantization; the DCP and speculative decoding guides"
    url: https://github.com/sgl-project/sglang
rules:
  # It quantises only once the whole BF16 checkpoint is on the GPUs, and never to 128 x 128 blocks.
  - {when: [from_bf16>0, shipped_fits>0, format=fp8_tensor|mxfp8], facts: {load: online}}
  # Its fast FP8 kernels for RTX Blackwell need the static scales of a ModelOpt export.
  - {when: [sglang_fp8_gemm>0, reformatted>0, two_formats=0], facts: {load: other_checkpoint, format: modelopt_fp8}}
  - {when: [load=other_checkpoint], facts: {model: "/path/to/{id}-{format}"}, note: checkpoint}
  - {when: [load=shipped|online, on_hub=0], note: checkpoint_path}
  - {when: [cache=fp4, fp4_cores>0, has_shared_kv>0], args: "SGLANG_DSV4_KV_LAYOUT=v41"}
  - when: [all_to_all>0, on_amd>0, rank_budget>4096]
    args: "SGLANG_MORI_NUM_MAX_DISPATCH_TOKENS_PER_RANK={rank_budget}"
  - when: [all_to_all>0, on_amd=0, role!=prefill, dispatch_tokens>128]
    args: "SGLANG_DEEPEP_NUM_MAX_DISPATCH_TOKENS_PER_RANK={dispatch_tokens}"
  - {when: [past_limit>0], args: "SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN=1"}
  # With AMD's attention kernels it would otherwise lower even a fraction that is given.
  - {when: [on_amd>0, longest>8192], args: "SGLANG_AITER_HONOR_EXPLICIT_MEM_FRACTION=1"}
  - {args: "sglang serve --model-path {model}"}
  - {when: [remote_code>0], args: "--trust-remote-code"}
  - {when: [load=online|other_checkpoint, format=fp8_tensor|fp8_block|fp8_block32], args: "--quantization fp8"}
  - {when: [format=modelopt_fp8], args: "--quantization modelopt_fp8"}
  - {when: [load=online|other_checkpoint, format=mxfp8], args: "--quantization mxfp8"}
  - {when: [load=online|other_checkpoint, format=nvfp4], args: "--quantization modelopt_fp4"}
  - {when: [load=online|other_checkpoint, format=mxfp4|mxfp4_a16], args: "--quantization mxfp4"}
  - {when: [load=online|other_checkpoint, format=int4], args: "--quantization compressed-tensors"}
  - {when: [load=online|other_checkpoint, format=int4_group128, on_amd=0], args: "--quantization awq_marlin"}
  - {when: [load=online|other_checkpoint, format=int4_group128, on_amd>0], args: "--quantization awq"}
  - {args: "--tp-size {stage_gpus}"}
  - {when: [dp>1], args: "--attn-dp-size {dp} --enable-dp-lm-head"}
  - {when: [dp>1, tp=1, has_experts>0, has_mlp>0], args: "--moe-dense-tp-size 1"}
  - {when: [ep>1], args: "--ep-size {ep}"}
  - {when: [redundant_experts>0], args: "--enable-eplb --ep-num-redundant-experts {redundant_experts}"}
  - {when: [all_to_all>0, on_amd=0], args: "--moe-a2a-backend deepep"}
  - {when: [all_to_all>0, on_amd>0], args: "--moe-a2a-backend mori"}
  # With its vision tower, that model takes neither of these backends.
  - {when: [all_to_all>0, has_shared_kv>0, has_vision>0], args: "--language-model-only"}
  - {when: [dcp>1], args: "--dcp-size {dcp}"}
  - {when: [pp>1], args: "--pp-size {pp}"}
  - {when: [nodes>1], args: "--nnodes {nodes} --node-rank RANK --dist-init-addr HOST:PORT", note: each_node}
  - {args: "--context-length {longest}"}
  - {when: [past_limit>0], args: "--json-model-override-args ROPE_SCALING", note: rope_scaling}
  - {args: "--max-running-requests {running}"}
  - {args: "--chunked-prefill-size {paged_budget}"}
  - {when: [mixes>0, role=both], args: "--enable-mixed-chunk"}
  - {when: [two_batch>0], args: "--enable-two-batch-overlap"}
  - {when: [memory_fraction>0], args: "--mem-fraction-static {memory_fraction}"}
  # It may choose FP8 by itself for sparse attention.
  - {when: [cache=bf16, cache_as_shipped>0, has_indexer>0], args: "--kv-cache-dtype bfloat16"}
  - {when: [cache=bf16, cache_as_shipped=0], args: "--kv-cache-dtype bfloat16"}
  - {when: [cache=fp8], args: "--kv-cache-dtype fp8_e4m3"}
  - {when: [sglang_fp8_mla>0, dcp=1], args: "--attention-backend flashmla"}
  - {when: [cache=fp4, cache_as_shipped=0], args: "--kv-cache-dtype nvfp4"}
  - {when: [has_state>0, state=bf16], args: "--mamba-ssm-dtype bfloat16"}
  - {when: [has_tables>0, tables=host], args: '--engram-config {"placement":"cpu"}'}
  - {when: [has_tail>0, replay=full], args: "--no-enable-decoder-swa-bounded-replay"}
  - {when: [drafter=mtp], args: "--speculative-algorithm EAGLE"}
  - {when: [drafter=eagle3], args: "--speculative-algorithm EAGLE3"}
  - {when: [drafter=draft_model], args: "--speculative-algorithm STANDALONE"}
  - {when: [drafter=block], args: "--speculative-algorithm DFLASH"}
  - {when: [drafter=dspark], args: "--speculative-algorithm DSPARK"}
  - {when: [drafter=eagle3|draft_model|block], args: "--speculative-draft-model-path DRAFTER"}
  - when: [drafter=mtp|eagle3|draft_model]
    args: "--speculative-num-steps {spec_tokens} --speculative-eagle-topk 1"
  - {when: [drafter=dspark], args: "--speculative-dspark-block-size {spec_tokens}"}
  - {when: [drafter!=none], args: "--speculative-num-draft-tokens {verified_tokens}"}
  - {when: [replays_state>0, role!=prefill], args: "--enable-linear-replayssm-spec"}
  - {when: [replays_state>0, role!=prefill, has_mamba>0], args: "--mamba-backend flashinfer"}
  - {when: [role!=both], args: "--disaggregation-mode {role}", note: router}
