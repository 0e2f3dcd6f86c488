# The frame of the site, its settings and its common labels. The other text is in content/en/.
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
  isl: Prompt tokens in each request.
  osl: Output tokens in each request.
  concurrency: Requests that the clients keep open over the whole deployment.
  min_length_ratio: Lengths are uniform between this share of the nominal length and all of it. 1 is exact lengths.
  rounds: Requests that each client sends in the run.
  max_requests: The most requests that the server runs at once, over the whole deployment. 0 is as many as the cache holds.
  prefill_mode: Whether a prefill chunk takes a step of its own, or shares one with the sequences that decode.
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
  intensity: FLOP/B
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
masthead:
  search: Search
  translations: The translations from English are made by a model.
single_file:
  download: Download the lab as one file
  note: One HTML file with every page and language. It works offline.
