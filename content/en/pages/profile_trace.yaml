profile_trace:
  title: Read a trace
  open: Open traces
  open_folder: Open a folder
  drop: or drop them here. PyTorch-profiler or Chrome JSON, plain or gzipped, one file a rank. Files never leave this browser.
  cancel: Cancel
  reading: Reading…
  cancelled: Cancelled. The result below is the earlier one.
  close: Back to the synthetic trace
  synthetic_note: >-
    Not a measurement. It is drawn with a fixed seed from the estimate for these settings, with slow
    experts and attention, extra small kernels and, on several GPUs, a late rank put in.
  measured_note: "{files}. A link keeps the settings, but not the file."
  told: "Set from the trace, or guessed from its name and number of ranks: {names}."
  differs: "The estimate is not for the run that was traced. The trace tells: {names}."
  set_again: Use the trace's settings
  not_as_run: So they are not those of the traced run.
  untold: "The trace does not tell these, so the estimate uses what the controls say: {names}. Set them to match your run."
error:
  trace:
    rank: "--rank {rank}: the files hold ranks {known}."
    steps: "--steps {steps}: no step or annotation with kernels has that name. The steps found are: {known}."
    array: A trace is held against one estimate, so give each option a single value.
cli:
  trace:
    typical: The median step of "{name}" on rank {rank}
    setup: "Estimate ({basis}): {model} · {hw} · {layout} · {engine} · {phase}, batch {batch}, context {context}"
    needs: Give {flags} to set each class beside its estimate.
    refused: "No estimate: {why} Give --layout and the other flags of your run."
    guessed: Guessed from the file's name and the number of ranks, so check them against your run. {flags}
    assumed: The trace does not tell these, so set them to match your run. {flags}
trace:
  measured: Measured
  synthetic: Synthetic
  answer: The median step takes {measured}, {ratio} the estimate of {estimated}. Most time is lost in {name}, at {lost}.
  answer_within: The median step takes {measured}, {ratio} the estimate of {estimated}. No class loses time against it.
  answer_alone: The median step spans {span}, and the GPU is busy for {busy} of it. The largest class is {name}.
  of_span: "{share} of the span"
  step_detail: "{kernels} {kernel|kernels}, median of {count}"
  between_detail: then {gap} until the next
  wait_detail: "Collectives wait {wait}, exposed or not"
  losses: Where the time is lost
  losses_note: Bars are the traced time and ticks the estimate. Causes are likely, not proven.
  timeline: The median step, class by class
  timeline_note: Bars show when kernels run. Where they overlap, the times count each moment for one class only.
  timeline_units: Times are in seconds from the step's first kernel, in thousandths of the step as the bars are.
  steps: Steps
  ranks: Ranks, over the whole trace
  top_kernels: Top kernels of the step
  unrecognised: Unrecognised kernels
  classified: The rules classify {share} of this rank's kernel time.
  csv: Save as CSV
  column:
    rank: Rank
    file: File
    group: Steps
    count: Count
    step: Step
    name: Kernel
    kernels: Kernels
    kernel_class: Class
    calls: Calls
    start_s: Start
    span_s: Span
    busy_s: Busy
    exposed_comm_s: Exposed communication
    idle_s: Idle
    wait_s: Waiting
    sum_s: Total
    share: Share
    measured_s: Traced
    estimated_s: Estimated
    lost_s: Lost
    cause: Likely cause
  class:
    attention: Attention core
    linear_attention: Linear attention
    indexer: Indexer
    matmul: Dense matmuls
    experts: Expert matmuls
    routing: Expert routing
    pointwise: Norms and elementwise
    conversion: Copies and quantisation
    sampling: Sampling
    optimizer: Optimizer
    communication: Communication
    unrecognised: Unrecognised
  row:
    attention: Attention core
    linear_attention: Linear attention
    indexer: Indexer
    matmul: Dense matmuls
    experts: Routed experts
    pointwise: Small kernels
    communication: Communication
    unrecognised: Unrecognised
    waiting: Waiting for a rank
    idle: Idle in the step
    between: Between steps
    total: Step
  cause:
    close: As estimated.
    faster: Faster than estimated. Check the context, batch and precision; overlap and fusion also move time out of a class.
    less_idle: The host keeps the GPU fed better than the estimate assumes.
    absent: The trace has no such kernel. It is fused or named differently, or the model or layout is not the one that ran.
    unexpected: The estimate has no such kernel, so the model or layout is probably not the one that ran.
    short_kernels: These kernels average under 5 µs, so their fixed cost sets the time. Fuse them or raise the batch.
    attention: The context is longer or the KV format wider than set here, or the backend splits long sequences poorly.
    linear_attention: The state is stored wider than set here, or the scan runs as several unfused kernels.
    indexer: The context is longer than set here, or top-k selection is slow.
    matmul: Projections, MLPs, routers and the head together. Shapes are untuned or padded, or the weights wider than set here.
    experts: Uneven routing, padded tiles or an untuned MoE configuration. Sorting and combining tokens count here too.
    pointwise: Norms, rotary embeddings, casts and copies run as kernels of their own. Look for fused versions.
    communication: With waiting taken out, the collectives are still slow. Check the algorithm and the link that they use.
    hidden_wait: This includes waiting for the slowest rank. Add the other ranks' files to tell it from slow transfers.
    unrecognised: No rule knows these kernels, so their time is missing from another row.
    waiting: Another rank reaches each collective later, through uneven load or a slower host. The rank that waits least is the late one.
    graph_gaps: The step is in a graph, so the gaps come from work around it, copies, or the cost of tracing each node.
    eager: The host launches kernels more slowly than the GPU runs them. Capture a graph, and trace without stacks.
    between: Scheduling, sampling and preparing inputs are not hidden behind the step. Try overlapped scheduling.
  note:
    steps_graphs: No annotation marks the steps, so each launch of a large graph is taken as one.
    steps_sampling: No annotation marks the steps, so they are cut at the sampling kernel.
    steps_whole: No steps were found, so the whole trace is taken as one. Call profiler.step() after each to mark them.
    training: This is a training trace, so it is not held against an inference step.
    stall: One gap of {stall} is most of the step's span. It is a stall of the host, and is left out of the comparison.
    mostly_idle: The GPU is idle for most of this step, and tracing itself slows the host. The span is no fair step time; compare the kernel classes.
    mixed: This step mixes prefill and decode. The estimate covers its prefill alone.
    one_rank: Communication includes waiting for the slowest rank. Add the other ranks' files to measure it.
    unmatched: The ranks' collectives do not match in name and number, so waiting is unknown. Use files of one capture.
    unrecognised: More than 5% of the kernel time is unrecognised, so the classes are too low.
    skipped: "Malformed events were left out: {count}."
    passed_over: "Passed over, because they hold no GPU kernel: {files}."
    unclosed: The array of events has no end. The format allows that, but the file may be truncated.
  refusal:
    changed: It cannot be read. It may have been moved, or still be written.
    failed: The browser could not finish reading, perhaps for want of memory. Try rooflab trace on the command line.
    truncated: The trace is truncated. Let the profiler finish writing, then copy the file again.
    malformed: The JSON is damaged, or its kernels have no usable times. Export the trace again.
    long_value: One event is longer than 16 million characters, or a quote is never closed. Export the trace again.
    no_events: The trace holds no events. Run at least one step while the profiler is active.
    cpu_only: >-
      This is a CPU-only trace, with no GPU kernel. Capture it with
      activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA], and open a worker's file, not the front end's.
    many_events: It holds more than {limit} kernels, launches and annotations. Capture fewer steps.
    many_names: It holds more than {limit} different names or streams. Capture fewer steps.
    many_rows: It holds more than {limit} processes and GPUs. Open each rank's own file.
    many_open_events: More than {limit} events begin and never end. Export the trace again.
    many_steps: It holds more than {limit} steps. Capture fewer.
term:
  traced_s: The time in the trace
  row_estimate_s: The estimate for the same kernels
  traced_attention_s: Traced time of attention kernels
  traced_linear_attention_s: Traced time of linear attention kernels
  traced_indexer_s: Traced time of indexer kernels
  traced_matmul_s: Traced time of dense matmuls
  traced_experts_s: Traced time of expert and routing kernels
  traced_pointwise_s: Traced time of small kernels
  traced_communication_s: Traced time of communication, with its waiting
  traced_unrecognised_s: Traced time of unrecognised kernels
  traced_wait_s: Traced waiting for a slower rank
  traced_idle_s: Traced time in which no kernel runs
  traced_between_s: Traced time from the end of a step to the start of the next
