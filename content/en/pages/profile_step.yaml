input:
  dp_imbalance: DP imbalance
  ep_imbalance: EP imbalance
  gpu_rank: GPU shown
  measured_ms: Measured step, ms
help:
  dp_imbalance: The busiest attention rank's sequences over the mean. The batch stays the same.
  ep_imbalance: The tokens that the hottest rank's experts draw over the mean, averaged over steps. Chance adds to it on the modeled basis.
  gpu_rank: The GPU whose trace is split, from 0. The last is the busiest.
  measured_ms: Such as 12.5, 12.5 ms or 850us.
blank:
  gpu_rank: "0"
  measured_ms: 12.5 or 850us
no_effect:
  dp_imbalance: Needs a layout with attention DP.
  ep_imbalance: Needs a layout with EP.
  gpu_rank: A stage has one GPU.
profile_step:
  title: A step in a trace
  answer_decode: "A decode step of {model} on {hardware} takes {time}. A trace of GPU {rank} would show {compute} compute, {communication} communication and {idle} idle."
  answer_prefill: "This prefill of {model} on {hardware} takes {time}. A trace of GPU {rank} would show {compute} compute, {communication} communication and {idle} idle."
  answer_waiting: " Waiting for a busier rank, which looks like communication, is {share} of the step."
  balanced: "{value} with both imbalances at 1"
  unfit: The busiest rank does not fit in memory.
  activity: {compute: Compute, communication: Communication, idle: Idle}
  means:
    compute: "{share} · any kernel but a collective"
    communication: "{share} · collectives, waiting included"
    idle: "{share} · no kernel runs"
  yours: Where does your step fall?
  your_step: Your step
  measured: measured
  over: "Your step ÷ {basis}"
  whisker: The whisker is the modeled 80% range, {low} – {high}.
  ratios: " Each ratio is your step over that estimate."
  type_decode: Type the time of one decode step, from its start to the next one's, with the profiler off.
  type_prefill: Type the time to prefill the whole batch, over all its chunks, with the profiler off.
  verdict:
    below_ideal: "{time} is below the ideal of {ideal}, which this configuration cannot beat."
    below_operator: "{time} is between the ideal and the per-operator time."
    below_range: "{time} is above the per-operator time, and below the modeled range."
    in_range: "{time} is within the modeled range."
    above_range: "{time} is above the modeled range."
  suggests:
    below_ideal: "The settings here differ from the run's, or the timer missed work. Check the unit, batch, context, precision, layout and imbalance. A timer that does not wait for the GPU measures only launches; speculation and cached prefixes skip work. "
    below_operator: That takes heavy fusion and overlap, and is rare. Check that the batch and context are the run's. If they are, little is left to gain from kernels.
    below_range: Your stack is faster than most of the runs behind the fit. Further gains will come mostly from moving fewer bytes, or from another layout.
    in_range: Nothing points to a fault. To go faster, start with the largest category below.
    above_range: Look in a trace for idle time first (CUDA graphs off, a slow host), then for long collectives (a busy rank, a slow link), then for one slow kernel. A benchmark's TPOT also holds stalls for prefills, so it is longer than a step.
  categories: Time by category
  categories_note: A collective counts with the module whose result it carries. Other holds norms, the embedding, the head, and gaps between kernels.
  absent: "None in this step: {names}"
  gpu: GPU {rank}
  ranks: The same step on each GPU
  ranks_note: The last GPU takes the extra load, and its peers wait for it. Choose a GPU to split its step above; a bar opens its formula.
  part:
    compute: Compute
    transfer: Communication
    dp_wait_s: Waiting for the rank with most sequences
    ep_wait_s: Waiting for the fullest experts
    idle: Idle
  column:
    time: Time
    share: Share
    waiting: Waiting
    sequences: Sequences
    expert_load: Expert load
    each: "A\u00a0launch"
    added: Added
  imbalance: Imbalance in real deployments
  tracing: What always-on tracing costs
  tracing_note: Each launch is priced at the reported cost of a CUDA-graph node on an NVIDIA GPU. Engines fuse some kernels and split others, so take it as a rough size.
  launches: The step has about {count} {launch|launches}.
  method: {cupti: Classic CUPTI, hes: "HES, Blackwell only"}
  report:
    waiting: Prefill lost nearly {lost} to waiting. At one shape, a MoE layer took from {low} to {high} ms.
    delayed_prefills: Delaying prefills raised a rank's mean tokens from {before} to {after} of the busiest rank's, which is a DP imbalance of {knob_before} falling to {knob_after}. Throughput rose {gain}.
    rebalanced_experts: Rebalancing experts sped prefill (EP32) up {prefill} and decode (EP72) {decode}. Prefill reached {reached} tokens/s a node, and {perfect} with simulated perfect balance.
    small_model: A decode step grew by {alone} µs at concurrency 1, and by {batched} µs (under 1%) at {concurrency}.
    agent_load: Under an agent load, median TTFT went from {ttft} to {traced_ttft} ms, and input from {rate} to {traced_rate} tokens/s.
  capture: Capture a trace
  capture_note: Set MODEL, add your usual flags, and send a steady load. Each engine's command records about ten steps. They were read from these versions, not run on a GPU.
  onward: Hold a trace against the estimate, class by class
  stage:
    start: Start it.
    trigger: In another terminal, once the load is steady.
    export: Once the report is written, export it.
  try_layout: "Try {layout}, where ranks can be uneven"
  tool:
    torch: "PyTorch profiler: a timeline of kernels, one file a rank."
    nsys: "Nsight Systems: a timeline of host and GPU. Without --cuda-graph-trace=node, a graph is one block."
    ncu: "Hardware counters for the kernels that match KERNEL. It replays each many times, so use one GPU, and take times from a timeline."
finding:
  whole_sequences: "Sequences are whole: the busiest rank holds {busiest} of the {batch}, a DP imbalance of {ratio}."
  most_expert_load: With this model and layout a rank's experts can draw at most {most} times the mean, so that is used.
  last_rank: The last GPU of a stage is number {rank}, so that one is shown.
  ranks_never_meet: Without experts, DP ranks do not wait for each other. The time that a light rank saves is shown between steps.
  split_over_stages: The split follows one micro-batch through every stage. One GPU's trace shows its own stage, once for each micro-batch.
  drafting_whole: The step includes the drafter. Drafting counts as compute with its collectives and gaps, and adds no launches here.
term:
  in_moe: MoE
  in_attention: Attention
  in_projections: Attention projections
  in_indexer: Indexer
  in_mhc: mHC and residual mixing
  in_linear_attention: Linear attention
  in_dense_mlp: Dense MLP
  in_drafting: Drafting
  in_other: Other
  in_moe_wait: Waiting in MoE
  in_between_steps: Between steps
  shown_rank: The GPU whose trace is split
  dp_rank: Its attention-DP rank
  busiest_sequences: Sequences on the busiest rank
  own_sequences: Sequences on this rank
  hot_expert_load: Tokens that the hottest rank's experts draw, over the mean
  own_expert_load: Tokens that this rank's experts draw, over the mean
  even_experts_s: Routed experts at an even load
  fullest_experts_s: Routed experts on the rank that is fullest by chance
  hot_experts_s: Routed experts on the hottest rank
  own_experts_s: Routed experts at this rank's load
  chance_lead_s: What chance adds to the fullest rank's experts
  hot_lead_s: What the EP imbalance adds to the hottest rank's experts
  own_lead_s: What the EP imbalance adds to this rank's experts, or saves
  slowest_lead_s: How much longer the slowest rank's experts take than at an even load
  skew_s: What the EP imbalance adds to the kernels
  absorbed_s: The part of that which replaces waiting for the host
  balanced_step_s: The step with both imbalances at 1
  on_own_rank_s: These kernels on this rank's tokens
  on_busiest_rank_s: These kernels on the busiest rank's tokens
  busiest_local_s: The busiest rank's kernels on its own tokens
  own_local_s: This rank's kernels on its own tokens
  dp_wait_s: Waiting for the rank with most sequences
  ep_wait_s: Waiting for the rank with the fullest experts
  traced_node_s: Reported cost of tracing one CUDA-graph node
  tracing_s: What tracing adds to the step
  your_step_s: The step time that you typed
