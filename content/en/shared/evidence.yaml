input:
  dataset: Table
  scored: Figure
  only_table: Kernels
  only_gpu: GPU
  only_engine: Engine
  only_model: Model
  only_dtype: Precision
dataset:
  serving: Serving runs
  serving_cookbook: SGLang cookbook
  training: Training runs
  nccl_tests: nccl-tests
  capacity: "Start-up logs"
  gemm: GEMM
  moe: Routed experts
  attention_decode: Attention, decode
  attention_prefill: Attention, prefill
  mla_decode: MLA, decode
  mla_prefill: MLA, prefill
  linear_attention: Linear attention
  sparse_attention: Sparse attention
  collectives: Collectives
  moe_dispatch: Expert dispatch
scored:
  time: Time
  tpot: TPOT
  ttft: TTFT
  model_out_tpot: TPOT, whole model left out
  model_out_ttft: TTFT, whole model left out
  time_per_token: GPU time a token
  throughput: Tokens/s a GPU
  model_out_throughput: Tokens/s a GPU, whole model left out
  cache: "Cache"
  weights: "Weights"
  train_dense: Training step, dense
  train_moe: Training step, MoE
evidence:
  all: All
  nccl: NCCL alone
  failed: The measurements did not load. Reload the page to try again.
  reported: reported
  evidence: Evidence
  source: Source
  measured: Measured
  estimate: Left-out estimate
  error: Error
  not_scored: not scored
  speculative: speculative
  measured_figure: "{name} measured"
  estimate_short: Estimate
  setup: Setup
  rows: Rows
  row: A row
  band: Within 25%
  gib_band: "Within 1 GiB"
  started: "Started"
  not_started: "Failed for want of memory"
  logged_cache: "Logged cache (GiB a GPU)"
  cache_error: "Modeled − logged (GiB)"
  some_of: "{some} of {all}"
  fraction: "fraction {value}"
  diagonal: Exact
  mean: Mean
  median: Median
  setting: Setting
  run: "{model}, {count}\u00a0×\u00a0{gpu}, {engine}"
  load: "{isl} in, {osl} out, concurrency {concurrency}"
  training_load: "{seq} {token|tokens}, micro-batch {micro_batch}, batch {global_batch}"
  framework: Framework
  no_engine: Training runs have no engine.
  nothing: No measurement matches.
  no_model: Kernels have no model.
  previous: Previous
  next: Next
  range: "{first}–{last} of {count}"
