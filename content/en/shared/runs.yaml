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
