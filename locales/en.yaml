# Text that every page and the command line share. A page's own is in content/en/.
# {name} marks a value that is filled in. {row|rows} agrees with the value before it.
language:
  name: English
  tag: en
site:
  title: rooflab, a roofline lab for LLMs
  description: Pick a model and a GPU, and see an inference step priced kernel by kernel on the roofline.
  needs_script: rooflab computes its figures in your browser, so it needs JavaScript.
  skip: Skip to the content
  sections: Sections
  pages: Pages
  settings: Settings
  language: Language
  theme: Switch between light and dark
  footer: Everything is computed in your browser. Nothing is sent anywhere.
tab:
  overview: Overview
  arch: Architecture
  infer: Inference
  train: Post-training
  rl: RL
  hw: Hardware
  profile: Profile
  appendix: Appendix
input:
  model: Model
  hw: GPU
  topology: Topology
  engine: Engine
  layout: Layout
  basis: Basis
  phase: Phase
  batch: Batch
  context: Context
  chunk: Prefill chunk
  weights: Weights
  expert_weights: Expert weights
  kv: KV cache
  state: Recurrent state
  transport: Expert transport
  overlap: Overlap
  tables: Lookup tables
  replay: Late layers in prefill
  memory_fraction: Memory fraction
  vs: Against
  metric: Show
  spec: Edited model
  gpu_spec: Custom GPU
  isl: Input length
  osl: Output length
  concurrency: Concurrency
  min_length_ratio: Shortest length ratio
  rounds: Rounds
  max_requests: Running limit
  prefill_mode: Chunked prefill
help:
  model: An id, a bundled model's Hugging Face id, or the path of a spec or config.json.
  hw: A GPU's id, or the path of its spec.
  topology: How the GPUs are joined. By default, the GPU's usual way.
  engine: The serving engine, whose defaults and collectives apply. vllm@0.19 sizes the cache as that release did.
  layout: Any mix of tp, dp, ep, dcp and pp, such as tp8ep8 or tp2dp4ep8. By default, the smallest preset that fits.
  basis: Ideal is a lower bound, operator a roofline for each kernel, and modeled a prediction.
  phase: One decode step, or the prefill of whole prompts.
  batch: Sequences over the whole deployment; in prefill, the number of prompts.
  context: Tokens in each sequence or prompt. 32k is 32,768.
  chunk: The prefill budget in tokens a step. 0 is the engine's default.
  weights: The format of attention projections and dense MLPs. Experts follow it if the checkpoint has one format throughout.
  expert_weights: The format of routed experts.
  kv: The format of the KV cache.
  state: The format of linear-attention and Mamba state.
  transport: How tokens reach their experts under attention DP.
  overlap: Two-batch overlap runs a step as two halves, so that one computes during the other's all-to-all.
  tables: Where n-gram lookup tables are kept.
  replay: Whether layers that can skip most of a prompt do so.
  memory_fraction: "As the engine means it: for vLLM the share of all memory, for SGLang that for weights and cache, for TensorRT-LLM the cache's share of what is left. 0 is the engine's default, raised where that leaves no room."
  specs: A folder of more specs. Can be repeated.
  json: Print one JSON object in SI units.
  pick: Keep only these JSON fields.
  explain: Print the formula of a figure, named as in the JSON, or in infer of a kernel.
  depth: How many levels of the formula to print.
  out_spec: Also write the model's spec to this file.
  out_site: The folder to build the site in.
  plotly_js: A Plotly bundle to use in place of the full one.
  isl: Prompt tokens in each request.
  osl: Output tokens in each request.
  concurrency: Requests that the clients keep open over the whole deployment.
  min_length_ratio: Lengths are uniform between this share of the nominal length and all of it. 1 is exact lengths.
  rounds: Requests that each client sends in the run.
  max_requests: The most requests that the server runs at once, over the whole deployment. 0 is as many as the cache holds.
  prefill_mode: Whether a prefill chunk takes a step of its own, or shares one with the sequences that decode.
  all: List every row, not only the {count} furthest off.
  out_fit: The folder to write the calibration in. By default, over the bundled one.
  only: Refit one part, and keep the others.
command:
  build: Build the static site.
  infer: Price a decode step or a prefill, kernel by kernel.
  list: List the models, GPUs, topologies, engines and layouts.
  model: Count a model's parameters and cache.
  serve: Predict a serving benchmark's latency and throughput.
  check: Predict and score a table of measurements, a vLLM or SGLang benchmark result, or an nccl-tests log.
  fit: Refit the modeled basis to the bundled measurements.
cli:
  decode: "Decode: batch {batch}, context {context}"
  prefill: "Prefill: batch {batch}, prompts of {context} {token|tokens}"
  built: Built {files} {file|files}, {size}. Open {index}
  stage:
    capacity: Fitting memory on start-up logs
    network: Fitting NCCL on nccl-tests
    kernels: Fitting kernels
    serving: Fitting engines
    training: Fitting training
    pages: Rendering pages
    grids: Computing grids
    links: Checking links
  serve: "Serving: concurrency {concurrency}, {isl} {token|tokens} in, {osl} out"
  range: 80% range
  from_to: "{low} to {high}"
  extrapolated_mark: extrapolated
  extrapolated: "Extrapolated: this GPU, engine or precision has no measurements of its own and borrows the nearest, so the true figure may well lie outside the range."
  checked: "{file}: {scored} scored, {refused} refused, {unmeasured} without a measurement"
  worst: The {shown} of {count} {row|rows} that are furthest off. --all lists every row.
  refused: "Line {line} is refused: {why}"
  more_refused: "Refused as well: {count}. --all lists them."
  left_out: Each error is on rows that the fit did not see.
choice:
  basis: {ideal: Ideal, operator: Per-operator, modeled: Modeled}
  phase: {decode: Decode, prefill: Prefill}
  state: {fp32: FP32, bf16: BF16}
  transport: {auto: Engine default, gather: Gather and scatter, a2a: All-to-all}
  overlap: {none: None, two_batch: Two half-batches}
  prefill_mode: {auto: Engine default, separate: In steps of its own, mixed: Mixed with decode}
  tables: {gpu: On the GPUs, host: In host memory}
  replay: {bounded: Only each prompt's end, full: Every token}
format:
  auto: As shipped
  bf16: BF16
  fp32: FP32
  fp8: FP8
  fp8_tensor: FP8, per tensor
  fp8_block: FP8, 128×128 blocks
  fp8_block32: FP8, 32×32 blocks
  mxfp8: MXFP8
  nvfp4: NVFP4
  mxfp4: MXFP4
  mxfp4_a16: MXFP4, BF16 inputs
  int4: INT4, BF16 inputs
  int4_group128: INT4 in groups of 128
  fp4: FP4
topology:
  hgx: HGX nodes of 8
  nvl72: NVL72 rack
  roce: HGX on 2:1 RoCE
  pcie: PCIe server of 8
  mesh: Mesh nodes of 8
basis_note:
  ideal: "Ideal: a lower bound at datasheet peaks, not a prediction."
  operator: "Per-operator: each kernel at its own roofline, at datasheet peaks. Real steps are slower."
  modeled: "Modeled: kernel efficiency and engine overhead, fitted to measured kernels and serving runs."
control:
  more: More settings
  usual: Usual ({value})
  auto: Auto ({value})
  custom: Other…
  custom_layout: Layout, such as tp2dp4ep8
  gpus: "{layout} · {gpus} {GPU|GPUs}"
  too_small: "{layout}, does not fit"
  engine_default: default
  slider: "{name} slider"
no_effect:
  expert_weights: This model has no experts.
  state: This model has no recurrent state.
  transport: Needs experts split over every GPU of a stage.
  overlap: Needs an all-to-all between experts.
  tables: This model has no lookup tables.
  replay: Only in prefill, for models whose late layers can skip most of a prompt.
action:
  copy_link: Copy link
  copy_command: Copy command
  copy_json: Copy JSON
  copied: Copied
  copy_failed: The browser refused to copy. Select this text instead.
  needs_file: The command reads {file}, which holds your changes. Save it where you will run the command.
  close: Close
  dismiss: Dismiss
  sort: Sort by {name}
  show_all: Show all {count} {row|rows}
  show_fewer: Show fewer rows
label:
  estimates: All figures are estimates from formulas, not measurements.
  estimated: estimated
  uncalibrated: uncalibrated
  fits: Fits in memory
  does_not_fit: Does not fit in memory
  of: "{used} of {capacity}"
  unconfirmed: Unconfirmed
  assumed: Assumed values
  sources: Sources
  waterfall: From ideal to modeled
  loading_chart: Loading the chart…
  chart_failed: The chart library did not load. The figures and tables are still exact.
  all_layers: all layers
  layer: layer {layer}
  layers: layers {layers}
  layer_count: "{count} {layer|layers}"
formula:
  open: Show the formula
  input: input
  hint: Select a term to see where it comes from.
figure:
  step_s: Step time
  ideal_s: Ideal time
  operator_s: Per-operator time
  modeled_s: Modeled time
  tokens_per_s_per_user: Tokens/s a user
  tokens_per_s_per_gpu: Tokens/s a GPU
  flops: FLOPs a GPU
  hbm_bytes: HBM traffic a GPU
  link_bytes: Link traffic a GPU
  used_bytes: Memory a GPU
  bound: Bound by
  max_batch: Largest batch at this context
  max_context: Longest context at this batch
  tpot_s: Time per output token
  ttft_s: Time to first token
  decode_step_s: Decode step
  stall_s: Stalls for prefills
  prefill_s: Prefill
  queue_s: Queueing
  running: Requests running
  max_running: Requests that the cache holds
size:
  total_params: Parameters
  active_params: Active parameters
  weights_bytes: Weights
  kv_bytes_per_token: KV cache a token
  kv_bytes_per_sequence: KV cache a sequence at {context} {token|tokens}
  state_bytes_per_sequence: State a sequence
memory:
  weights_bytes: Weights
  kv_bytes: KV cache
  state_bytes: Recurrent state
  activation_bytes: Activations
  reserve_bytes: Engine reserve
column:
  name: Name
  hub: Hugging Face id
  memory: Memory
  kernel: Kernel
  block: Block
  layers: Layers
  sizes: Sizes
  bound: Bound by
  calls: Calls
  flops: FLOPs
  hbm_bytes: HBM
  link_bytes: Link
  seconds: Time
  share: Share
resource:
  compute: compute
  memory: memory
  link: links
  latency: latency
class:
  attention: Attention core
  linear_attention: Linear attention
  indexer: Indexer
  projection: Attention projections
  experts: Routed experts
  mlp: Dense and shared MLP
  residual: Norms and residual
  embedding: Embedding and head
  communication: Communication
  overhead: Engine overhead
effect:
  ideal: Ideal
  accounting: Real traffic
  experts_touched: Experts touched
  serialisation: Serialisation
  launch: Launch and latency
  efficiency: Kernel efficiency
  imbalance: Imbalance
  engine_overhead: Engine overhead
kind:
  embedding: Embedding
  gqa: GQA
  mla: MLA
  shared_kv: Shared-KV attention
  compressor: Compressor
  indexer: Indexer
  gdn: Gated DeltaNet
  kda: KDA
  mamba2: Mamba-2
  mlp: Dense MLP
  moe: MoE
  hyper_connection: Hyper-connections
  attention_residual: Attention residuals
  post_norm: Post-norm
  lookup_table: Lookup table
  head: Head
finding:
  no_seat: Not even one request fits beside the weights. The figures assume that room is found.
  queueing: The cache holds {running} of the {clients} {client|clients}. The rest wait, which shows in the time to first token.
  fraction_raised: The engine's default leaves too little room for the cache, so this is priced with a memory fraction of {fraction}. Launch it with that.
  higher_fraction_fits: This does not fit in the engine's default share of memory. It would with a memory fraction of {fraction}, and a running limit no higher than the batch.
  limit_lowered: To save memory, the server is limited to {most} running {request|requests} per rank, which keeps its graphs and sampler small.
  chunk_lowered: The default prefill chunk's activations would crowd out the cache, so this is priced with a chunk of {tokens} {token|tokens}.
  fraction_too_high: This memory fraction leaves too little for activations and CUDA graphs, so the server would run out of memory. Up to {most} is safe.
  limit_too_high: The buffers for this running limit take the room. A lower limit would fit.
  state_slots: By default this engine sets aside {slots} {copy|copies} of recurrent state for each running request, so it runs fewer than one step could hold.
  in_step: With equal lengths this engine keeps its clients in step, so each waits for about half of the whole batch's prefill. Lengths that vary break that up.
  too_many_gpus: The layout needs {gpus} {GPU|GPUs}, and this topology has {most}.
  no_scale_up: This GPU has no link but PCIe, so it needs the PCIe topology.
  ep_without_experts: The layout has EP, and this model has no experts.
  ep_divides_gpus: EP {ep} must divide the {gpus} {GPU|GPUs} of a stage (TP × DP).
  ep_divides_experts: EP {ep} must divide the {experts} {expert|experts}.
  dcp_divides_tp: DCP {dcp} must divide TP {tp}.
  dcp_above_copies: DCP {dcp} must divide the number of copies of each KV head, which is {copies} here.
  pp_above_layers: PP {pp} is more stages than the {layers} {layer|layers}.
  a2a_needs_full_ep: An all-to-all needs EP above 1 and equal to TP × DP.
  tp_divides_heads: TP {tp} must divide the {heads} {head|heads}.
  tp_divides_width: TP {tp} must divide the feed-forward width of {width}.
  expert_tp_divides_width: Each expert is split over {tp} {GPU|GPUs}, which must divide its width of {width}.
  tp_divides_kv_heads: One of TP {tp} and the {kv_heads} KV {head|heads} must divide the other.
  tp_divides_groups: One of TP {tp} and the {groups} {group|groups} must divide the other.
  kv_heads_divide_heads: The {kv_heads} key {head|heads} must divide the {heads} {head|heads}.
  groups_divide_heads: The {groups} {group|groups} must divide the {heads} {head|heads}.
  top_k_above_experts: Top-k {top_k} is more than the {experts} {expert|experts}.
  kv_heads_copied: The model has only {kv_heads} KV {head|heads} for TP {tp}, so {copies} {GPU|GPUs} hold the same cache and more TP does not shrink it. DCP or attention DP does.
  latent_copied: All heads share one cached vector, so {copies} {GPU|GPUs} hold the same cache and more TP does not shrink it. DCP or attention DP does.
  past_max_context: The context is past the {most} {token|tokens} that this model was made for.
  widened: This GPU has no cores for the weights' format, so it saves bytes but computes in BF16.
  idle_ranks: A batch of {batch} leaves some of the {slots} DP {rank|ranks} and pipeline stages idle.
  past_graph_cap: A rank's batch is above the largest CUDA graph ({cap}), so the host launches every kernel.
unconfirmed:
  chunked_flops: The FLOPs of the chunked prefill kernel for recurrent layers depend on its chunk size. The recurrent form's count is used.
  index_key_size: How large an index key is in each engine's cache. Here it follows the KV format.
  gated_config: The released config.json is gated. These sizes are the defaults in transformers, which match the checkpoint's element count.
  gate_conflict: Why the published size is 816B / 42B. The checkpoint has a full output gate, which gives 820B / 46B, and that is what is priced.
  count_unchecked: The parameter count agrees with the published 552B, but was not checked against the checkpoint's headers.
  grouped_output_format: Whether the grouped output matrix is FP8 or BF16. FP8 is used.
  replay_boundary: Whether layer 20 runs on every prompt token. Here only its compressor does.
error:
  expert_split: "moe_tp × moe_ep must be the {gpus} {GPU|GPUs}"
  layout: "cannot read the layout '{value}': write sizes of tp, dp, ep, dcp and pp, such as tp8ep8"
  range: "{name} is '{value}': give a whole number from {low} to {high}"
  range_real: "{name} is '{value}': give a number from {low} to {high}"
  choice: "{name} is '{value}': {fix}"
  engine_release: "cannot tell a release from '{value}': give its number, such as 0.19, or its date, such as 2026-04"
  no_earlier_release: "only the present release of {engine} is known: leave out the @ and what follows"
  option: "unknown option {name}: {fix}"
  shapes: "the arrays do not broadcast together: {shapes}"
  refused: "{model} cannot run as {layout}. {reason}"
  pick: "--pick: there is no field {name}: {fix}"
  no_fields: what it is in has no fields
  explain: "there is no figure or kernel '{name}': {fix}"
  explain_array: a formula is for one question, not for arrays
notice:
  bad_value: The link's {name} = “{value}” was ignored. {why}
  unknown_key: The link's “{name}” is not a setting, and was ignored.
  page_failed: "The page {route} could not be loaded. Check the connection, then reload."
  unknown_page: There is no page “{value}”.
  newer_link: This link is in format {value}, which this site does not know. It was read as far as possible.
  dropped: "{name} “{value}” no longer applies, and is back to its default. {why}"
  unknown_choice: It is not one of the choices.
  whole_number: Give a whole number from {low} to {high}.
  number: Give a number from {low} to {high}.
  duration: Give a time of up to a day, such as 12.5, 12.5 ms or 850us.
  layout: Write sizes of tp, dp, ep, dcp and pp, such as tp8ep8.
cli_score:
  network: nccl-tests, systems left out
  all_sizes: All sizes
  large: Above 64 MiB
  small: Up to 64 MiB
  line: Line
  measured: Measured
  modeled: Modeled
  ideal: Ideal
  measured_ttft: Measured TTFT
  modeled_ttft: Modeled TTFT
  error: Error
  scored: Rows
  mape: Mean error
  median_error: Median error
  within_25: Within 25%
  bias: Bias
  pearson: Pearson r
  kernels: Kernels
  all_kernels: All tables
  serving: Serving
  training: Training
  dense: Dense
  moe: MoE
  baseline: 6N at 40% MFU
  tokens_per_s: tok/s/GPU
  groups_left_out: setups left out
  models_left_out: models left out
  cookbook: SGLang cookbook
  cookbook_plain: cookbook, plain
  cookbook_speculative: cookbook, speculative
table:
  not_a_path: the table must be the path of a file, not {kind}
  unreadable: "cannot read it: {why}"
  damaged: the gzip file is damaged or cut short
  too_large: larger than the limit of {limit} MB; split it
  too_long: longer than the limit of {limit} lines; split it
  workbook: this is a workbook (xlsx, xls, ods) or a zip file; save the sheet as CSV
  binary: not a text file; save the table as CSV
  empty: the file is empty
  no_rows: the table has a header and no rows
  no_header: found no header with columns such as gpu, engine and time_us, tpot_ms or kv_gib, parted by commas, semicolons or tabs; docs/cli.md lists the columns
  only_h100: the 500w tag in version names a variant of the H100, and this row has another GPU
  past_domain: "{gpus} {GPU|GPUs} do not fit in one {fabric} domain of {most}; name the network between the domains as the fabric"
  usual_nic: "{gpu}: no NIC rate is given, so its usual {rate} Gb/s a GPU is assumed (rows: {count})."
  lacks: the {format} format needs {names} as well
  which: the row could be any of {formats}; name one in a kernel column
  blank: "{name} has no value"
  twice: "{name} is given twice, as '{a}' and '{b}'; remove one column"
  ambiguous: "{name} is '{value}', which could be {small} or {large}; write it without a thousands separator, or with more or fewer than three decimals"
  open_quote: a quote is opened and never closed
  short_row: the row has {cells} of the header's {columns} {cell|cells}
  long_row: the row has {cells} {cell|cells} and the header {columns}; quote any cell that holds the separator, as a decimal comma may
  must_divide: "{part} ({a}) must divide {whole} ({b})"
  above: "{name} is {value}, more than {limit} ({most})"
  topology: this GPU's topology joins
  decode_step: a decode step has
  zero: "{name} is 0, and this kernel needs it"
  other_unit: the table scores {column}, which this row does not have; keep kernels, serving runs and training runs in separate files
  not_finite: these sizes give no finite time
  all_refused: "{file}: no row can be scored. Line {line}: {why}"
  unmeasured: "{file}: the rows were predicted but not scored, since none has a {column}"
  in_sample: "The bundled kernel, serving, start-up, training and nccl-tests tables were fitted on, so their rows score in-sample here. Errors on rows left out of the fit are on the site's #appendix/accuracy."
