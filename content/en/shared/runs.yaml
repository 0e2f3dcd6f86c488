runs:
  title: Published runs
  reported: reported
  measured: measured
  title_with_team: Your runs and published runs
  team_point: Your measurement
  team_same: Measured by you, this setup
  team_other: Measured by you, another setup or load
  mean_lengths: means
  count: Showing the nearest {listed} of {count}.
  sibling: They are listed under {model}, which has the same architecture.
  on_step: Each run's time per output token (TPOT) is compared with a decode step whose batch is the run's concurrency and whose context is its mean prompt plus half its output. TPOT includes stalls for other requests' prefills, so expect it to be longer than the step.
  on_prefill: Their time to first token (TTFT) includes queueing and other requests' prefills, so they are not plotted against a single prefill.
  on_serve: All are plotted on the two charts below. Select one to use its settings.
  none: There are no published runs of {model} on {gpu} here.
  nearest: " The nearest that have runs:"
  offer: "{model} on {gpu} · {count} {run|runs}"
  failed: The published runs did not load.
  use: Use these settings
  your_setup: your setup
  same: Reported, this setup
  other: Reported, other layout, engine or precision
  other_context: Reported, this setup at another context
  other_batch: Reported, this setup at another batch
  other_lengths: Reported, this setup with other lengths
  speculative: speculative, up to {count} draft {token|tokens}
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
