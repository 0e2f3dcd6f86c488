command:
  train: Price one optimizer step of fine-tuning or pre-training, or search for its best layout.
help:
  search: Try the axes and the micro-batch that are not given, and rank the layouts that fit.
error:
  search_array: '{name} is an array: a search is for one value of each option'
cli:
  train:
    load: Training on {batch} {sequence|sequences} of {seq} {token|tokens} · micro-batch {micro_batch} · DP {dp} · {precision} · tuning {tuning} · recompute {recompute}
    phase: Phase
    more_kernels: These are the longest {shown} of {count} {kernel|kernels}; --json has them all.
    searched: 'Layouts that fit: {fit}. That do not: {unfit}. --json has them all.'
    extrapolated: "Extrapolated: {why} The error may exceed the range."
layouts:
  none_fits: No layout fits in memory, of {count} tried. {layout} comes closest.
  why: Why it lost
  best: Fastest
  lost:
    kernels: '{time} more in forward and backward kernels'
    recompute: '{time} more recompute'
    tp: '{time} more exposed TP traffic'
    cp: '{time} more exposed CP traffic'
    ep: '{time} more exposed expert traffic'
    pp: '{time} more in sends between stages'
    dp: '{time} more weight and gradient traffic'
    bubble: '{time} more pipeline bubble'
    optimizer: '{time} more in the optimizer'
    host: '{time} more waiting for the host'
  flags:
    megatron: "Run it in a checkout of Megatron-LM:"
    torchtitan: "For torchtitan 0.4, which takes a Python config:"
  answer: '{model} at {seq} trains fastest on {hardware} in {framework} as {layout}: a step of {batch} {sequence|sequences} takes {time}.'
  runner_up: ' Next is {layout}, with {why}.'
  recompute: 'Recompute: {recompute}'
  held: 'The search keeps what you set: {settings}.'
  release: Search these too
  close: '{count} other {layout is|layouts are} within {share} of the best. That is inside the model''s error, so time the first few.'
  ranking: Layouts that fit, fastest first
  ranking_note: Each is at its best micro-batch and virtual stages, with the same global batch. Pick one to see its mesh, flags and timeline.
  no_candidates: None fits.
  column:
    step_s: Step
    tokens_per_s_per_gpu: Tokens/s a GPU
    mfu: MFU
    used_bytes: Memory
    parts: Where the time goes
    largest: Largest part
    busy: Runs for
    exposed: Exposed
    rank: Rank
    node: Node
    pass: Pass
    place: "Place in {axis}"
  part:
    kernels: Forward and backward
    recompute: Recompute
    tp: TP traffic
    cp: CP traffic
    ep: Expert traffic
    pp: Stage sends
    dp: Weight and gradient traffic
    bubble: Bubble
    optimizer: Optimizer
    host: Host
  unfit: Layouts that do not fit
  unfit_note: '{count} in all, nearest first, each at its leanest micro-batch and recompute.'
  all_fit: Every layout that can run fits.
  presets: Five usual layouts in each framework
  presets_note: They are made for 64 GPUs, and priced here with your GPUs, batch and sequence.
  too_large: 'Does not fit. Largest part: {part}'
  launch: Launch command
  copy: Copy
  to_step: This layout, kernel by kernel
  mesh: Rank mesh
  mesh_note: A box is a node of up to {domain} {GPU that talks|GPUs that talk} without a NIC. Point at a rank to see its groups.
  one_rank: There is only one GPU.
  inside: inside a node
  across: across {count} {node|nodes}
  rank: Rank {rank} is on node {node}, at {places}.
  first_ranks: These are the first {ranks} of {gpus} {rank|ranks}.
  sends:
    tp: activations, in every block
    cp: keys and values, or state, in every layer
    dp: gradients, shared with the CP ranks
    fsdp: weights and gradients
    etp: routed tokens, in every expert layer
    ep: tokens to their experts and back
    pp: activations, between stages
  timeline: One layer, one micro-batch
  timeline_note: A collective is solid where compute waits for it and faint where it is hidden; recompute is hatched. Lengths are priced, and the order is schematic. DP traffic is averaged over the step's micro-batches.
  forward: Forward
  backward: Backward
  layer: '× {count}: {forward} forward, {backward} backward'
  collectives: Its {count} {collective|collectives}
  passed_over: "{count} more would fit, but with too little memory free to be recommended."
  automatic: "{gpus} {GPU|GPUs}"
train_parallel:
  title: Parallel layouts
  blank:
    tp: any
    pp: any
    vpp: any
    cp: any
    ep: any
    etp: any
    fsdp: any
input:
  layout_rank: Inspected layout's rank
  layout_preset: Inspected preset
term:
  layer_calls: Times that it runs in this pass of one layer, for one micro-batch
