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
  queueing_past: Cache full past {count} {client|clients}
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
auto:
  layout: "{layout} on {gpus} {GPU|GPUs}"
  moved: Auto moved from {before} to {after}, to suit the present settings.
  unfit: "{model} does not fit on {gpus}\u00a0×\u00a0{gpu} as {layout} with these settings."
  none_fits: "{model} does not fit on {gpu} with these settings, in any of Auto's layouts that the engine can run."
  hypothetical: The figures below assume that it did.
  queues: "{layout}, clients queue"
  use: Use Auto ({layout})
  model_limit: "{context} (the model's own limit is {most})"
choice:
  basis: {measured: Measured}
trust:
  range: 80% range
  range_title: From the 10th to the 90th percentile of the errors on runs left out of the fit.
  range_note: The 80% range comes from the errors on runs left out of the fit. {link}
  accuracy: See the accuracy
  low: "{figure}: low end of the 80% range"
  high: "{figure}: high end of the 80% range"
  still_modeled: These figures and all curves stay modeled; only the published runs are measured.
  exceptions: The exceptions are published runs, which name their source, and what is read from your own files.
  extrapolated: extrapolated
  stand_in: "{gpu} has no measured kernels, so the efficiencies of {other} stand in. The error may exceed the range."
  borrowed_kernels: Some of these kernels were not measured on {gpu} with {engine} in this precision, and borrow the nearest that were. The error may exceed the range.
  borrowed: borrowed
  borrowed_title: Its efficiency is taken from another GPU, engine or precision.
part:
  decode_step_s: The decode step
  stall_s: Stalls for others' prefills
  prefill_s: Its own prefill
  delay_s: Others' prefills and steps, and the front end
  queue_s: Waiting for room in the cache
