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
runs:
  title: Published runs
  reported: reported
  measured: measured
  title_own: Your runs and published ones
  own_point: Your measurement
  own_same: Measured by you, this setup
  own_other: Measured by you, another setup or load
  mean_lengths: means
  count: The nearest {listed} of {count}.
  sibling: They are filed under {model}, which has the same architecture.
  on_step: A run's time per output token (TPOT) is set beside a decode step with its clients as the batch, and its mean prompt plus half its output as the context. TPOT also holds stalls for other requests' prefills, so expect it to be longer than the step.
  on_prefill: Their time to first token (TTFT) also holds queueing and other requests' prefills, so they are not drawn against a prefill.
  on_serve: All are drawn on the two charts below; select one to take its setting.
  none: There are no published runs of {model} on {gpu} here.
  nearest: " The nearest with some:"
  offer: "{model} on {gpu} · {count} {run|runs}"
  failed: The published runs did not load.
  use: Use this setting
  your_setup: your setup
  same: Reported, this setup
  other: Reported, other layout, engine or precision
  other_context: Reported, this setup at another context
  other_batch: Reported, this setup at another batch
  other_lengths: Reported, this setup with other lengths
  speculative: speculative, up to {count} drafted
  context: context {context}
  spread: "{low} to 100% of these"
  load: Concurrency {clients}, tokens in / out {lengths}
  format:
    weights: "{format} weights"
    expert_weights: "{format} experts"
    kv: "{format} KV"
  column:
    tpot_s: TPOT
    ttft_s: TTFT
    clients: Clients
    lengths: Tokens in / out
    setup: Setup
    source: Source
    use: Compare
part:
  decode_step_s: The decode step
  stall_s: Stalls for others' prefills
  prefill_s: Its own prefill
  delay_s: Others' prefills and steps, and the front end
  queue_s: Waiting for room in the cache
infer_serve:
  title: Serving benchmark
  answer: At concurrency {clients}, with {isl} {token|tokens} in and {osl} out, {model} on {hardware} gives the first token after {ttft}, then one every {tpot}.
  ideal_answer: At concurrency {clients}, with {isl} {token|tokens} in and {osl} out, {model} on {hardware} at best gives the first token after {ttft}, then one every {tpot}.
  figure:
    tpot_s: Time per output token (TPOT)
    ttft_s: Time to first token (TTFT)
    tokens_per_s_per_user: Tokens/s a user
    tokens_per_s_per_gpu: Output tokens/s a GPU
    prefill_s: Its own prefill
    running: Requests running
    max_running: Requests that the cache holds
  speed: "{value} tokens/s a user"
  own_prefill: its own prefill takes {value}
  room: the cache holds {value}
  clients: Concurrency, clients
  tpot_over: TPOT over concurrency
  tpot_note: It grows with the batch. Once the cache fills, evictions add to it.
  ttft_over: TTFT over concurrency
  ttft_note: It jumps if the cache fills, because clients then wait their turn.
  tpot_parts: What TPOT is made of
  ttft_parts: What TTFT is made of
  frontier: Throughput against speed
  frontier_note: Each dot is a concurrency, rising towards the upper left. Select one to go there.
  cache_fills: The cache fills
  queueing_past: Cache full past {count} {client|clients}
