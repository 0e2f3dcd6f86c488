chart:
  roofline: Roofline
  intensity: Arithmetic intensity, FLOP a byte
  rate: FLOP/s reached
  ridge: ridge {value}
  module: Whole module
  batch: Batch, sequences
  context: Context, tokens
  chosen: Your setting, exact
  share: Share of the step
  by_class: Time by kernel class
class_in_text:
  attention: the attention core
  linear_attention: linear attention
  indexer: the indexer
  projection: the attention projections
  experts: the routed experts
  mlp: the dense MLPs
  residual: norms and the residual
  embedding: the embedding and head
  communication: communication
  overhead: engine overhead
effect_note:
  accounting: Norms, activations and buffers that the ideal fuses away
  experts_touched: The experts expected, not only those certain to be hit
  serialisation: Side branches run in turn, not beside the main path
  launch: At least 1 µs a kernel, and each hop of a collective
  efficiency: Real kernels fall short of their roofline
  imbalance: The step waits for its fullest rank
  engine_overhead: Graph padding, gaps between kernels and scheduling
answer:
  decode: "A decode step of {model} on {hardware} takes {time} at batch {batch} and context {context}."
  prefill: "Prefilling {batch} × {context} tokens of {model} on {hardware} takes {time}."
  ideal_decode: "A decode step of {model} on {hardware} cannot take less than {time} at batch {batch} and context {context}."
  ideal_prefill: "Prefilling {batch} × {context} tokens of {model} on {hardware} cannot take less than {time}."
  why: " It is bound by {bound}, and the largest part is {part}, at {share}."
  chunks: "chunks: {count}"
  prompt_tokens: prompt tokens
  output_tokens: output tokens
  fits_in: fits in {capacity}
  exceeds: does not fit in {capacity}
  unfit_batch: "It needs {used} on a GPU with {capacity}. At context {context} the largest batch is {max_batch}; at batch {batch} the longest context is {max_context}."
  unfit_weights: "The weights alone take {weights} of the {capacity} on each GPU, and no batch or context leaves room for the rest. Try a layout with more GPUs, or a narrower format."
facts:
  layers: Layers
  blocks: Blocks
  peak: "{format} peak, dense"
  bandwidth: Memory bandwidth
  capacity: Memory
  ridge: Ridge in BF16
  scale_up: Link to other GPUs, one way
  nic: Network, one way
  none: none
  assumed: Assumed; no source gives it.
overview:
  title: Overview
  question: How long does this model's step take on this GPU, and why?
  roofline_note: Each diamond is a whole attention or MLP module. Left of the ridge, memory sets the pace.
  to_step: See it kernel by kernel →
  model: The model
  gpu: The GPU
infer_step:
  title: Inference step
  roofline_note: A dot is a kernel, sized by its time. Select one for its formula.
  waterfall_note: Each bar adds one real effect to the lower bound.
  by_resource: Time by resource
  memory: Memory on the fullest GPU
  kernels: Kernels
  kernels_note: One GPU's work over all of a kernel's calls. Any figure opens its formula.
  over_batch: Step time over batch
  over_context: Step time over context
  batch_note: Dots are computed. Between them, padding makes small steps.
  context_note: At your batch. Select a point to go there.
  shares_batch: Where the time goes, over batch
  shares_context: Where the time goes, over context
  intensity: FLOP/B
hw_compare:
  title: Compare GPUs
  faster: "{a} is {ratio} as fast as {b} for {model} here."
  setting: " Both run {layout}, at batch {batch} and context {context}."
  same: Pick another GPU under “Against” to compare it with this one.
  impossible: "{gpu} cannot run {layout}. {why}"
  unfit_on: "This setting does not fit in the memory of {gpu}, so its time is hypothetical."
  speedup: Speed-up
  of_over: "{a} over {b}"
  bound_by: bound by {bound}
  bandwidth_ratio: Bandwidth ratio
  compute_ratio: "BF16 peak ratio {ratio}"
  map: Speed-up over batch and context
  map_note: Blue is where the chosen GPU wins, and orange where the other does. Select a cell to go there.
  break_even: Break-even
  unfit: Does not fit on one or both
  datasheets: Datasheets
  table: Every model on every GPU
  table_note: Each cell uses Auto's layout for these settings, shown under it. Bluer is better within a row; struck-out figures fit in no layout.
appendix_method:
  title: Method
