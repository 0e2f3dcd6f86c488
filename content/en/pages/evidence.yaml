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
appendix_accuracy:
  title: Accuracy
  answer: "On measurements left out of the fit, the mean error is {kernels} for a kernel, {tpot} for time per output token (TPOT) and {ttft} for time to first token (TTFT). With a whole model left out, TPOT is off by {model_out}. In training, the median error is {dense} for dense models and {moe} for MoE. The size of the KV cache is off by {cache} at the median."
  basis: Published measurements against the modeled basis. An error is |estimate / measured − 1|.
  kernels: All kernels
  mean_of: "{name}, mean error"
  median: median {error}
  count: "{count} {row|rows}"
  model_out: whole model left out {error}
  cookbook_tile: Cookbook TPOT within 25%
  never_fitted: "{count} {run|runs}, never fitted on"
  by_table: Error by table
  on_cookbook: "{name}, cookbook"
  on_cookbook_plain: "{name}, cookbook: plain runs"
  on_cookbook_speculative: "{name}, cookbook: speculative runs"
  breakdown: By model, GPU and engine
  training: Training throughput
  training_note: Each run is estimated by a fit that saw no run of its model on its GPU.
  training_rows:
    dense: Dense
    dense_500w: On a 500 W H100
    dense_other: On other GPUs
    moe: MoE
    models_left_out: Whole model left out
    baseline: 6N at 40% MFU, for comparison
  releases: Training, by software release
  releases_note: The same estimates. nemo is NVIDIA's container, mcore a Megatron-Core commit, and a bare date torchtitan.
  cache_errors: "Cache size against start-up logs"
  cache_errors_note: "Each launch of vLLM or SGLang is estimated by a fit that saw no launch of its model. Above the line, rooflab promises more cache than the engine found."
  capacity: "Memory, whole model left out"
  capacity_note: "Errors are in GiB on one GPU, because percentages explode as a cache nears zero. No log is from vLLM 0.35, SGLang 1.0 or TensorRT-LLM, and none speculates, so the rules for those are not tested here."
  capacity_median: "Median error"
  capacity_p90: "90th percentile"
  refused: "Real launches refused"
  foreseen: "Failures foreseen"
  ranges: The 80% ranges
  ranges_note: Multiples of the modeled time. Coverage tests each model's runs against a range set on the other models.
  low: From
  high: To
  coverage: Coverage
  peer: Beside {name}
  peer_note: The same serving runs; each tool is scored on those that it answers.
  agreement: Predicted against measured
  worst: Worst cases
  worst_note: "The rows of the chosen table that are furthest off, one for each setup."
  cookbook_note: No fit has seen these runs. Speculative runs are priced as MTP at their published accepted length, and not scored where there is none.
appendix_kernels:
  title: Measured kernels
  answer: "{gpu} has {count} kernel {timing, which fits|timings, which fit} {own} of its {cells} efficiency {cell|cells}. The others borrow from the nearest."
  stand_in: "{gpu} has no measured kernels, so its figures are extrapolated: {other} stands in. "
  basis: Timed alone by NVIDIA (AIConfigurator, Apache-2.0). FLOPs and bytes are rooflab's counts.
  roofline: On the roofline
  roofline_note: A dot above the slope kept its data in L2. Kernels without arithmetic are not drawn.
  links: Collectives
  links_note: Small messages pay for latency; only large ones fill the link.
  message: Message size
  link_rate: Bytes a GPU sends a second
  efficiency: Kernel efficiency
  efficiency_note: Fitted parameters by engine and variant. The error is the median on rows left out.
  variant: Variant
  own_cells: "{own} of {cells} {cell|cells} measured"
  cells_of: from {gpu}
  fitted: "{rows} {row|rows} · {error}"
  borrowed: borrowed from {cell}
  engines: What engines add
  engines_note: Fitted on serving runs. Without runs on this GPU, values follow the engine and the GPU's architecture.
  parameter: Parameter
  family:
    linear_decode: Linear attention, decode
    linear_prefill: Linear attention, prefill
  runs: Serving runs on this GPU
appendix_data:
  title: Data
  answer: "{table}: {shown} of {count} published {measurement|measurements}, each beside an estimate from a fit that did not see it."
  find: Search
  find_hint: words, or column=value
  estimate: "{name} estimate"
  error: "{name} error"
