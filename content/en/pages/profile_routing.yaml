profile_routing:
  title: Expert routing
  synthetic: Both runs are made up from a fixed seed, with no model or device behind them. To see your own trace in this viewer, run
  run:
    skewed: Skewed router
    uniform: Uniform router
input:
  route_run: Run
  route_phase: Phase
  route_cells: Cells show
  route_rows: Phase
  route_cache: Cache
  route_turn: Turn
  route_step: Step
  route_layer: Layer
  route_expert: Expert
route:
  unknown: unknown
  this_run: This run
  evidence:
    measured: measured
    synthetic: synthetic
  shape: "{layers} MoE {layer|layers} of {experts} {expert|experts}, top-{top_k} · {steps} decode {step|steps} · {rows} {row|rows}"
  answer: Over {steps} decode {step|steps} a layer used {unique} of its {experts} {expert|experts}, where uniform routing would use {uniform}. Its 8 busiest took {share} of the choices, against {chance} by chance.
  no_decode: This run has no decode rows, so it has no figures. Its prefill is shown below.
  not_a_benchmark: A traced run is not a benchmark. Tracing slows it, so do not quote its timings.
  if_uniform: "{value} if uniform"
  of_rows: "{part} of {whole} {choice|choices}"
  dropped: "{count} dropped"
  of_bank: of {bank} in all
  in_prefill: "{bytes} more in prefill"
  skew_assumed: 0 if uniform, {modeled} in the modeled basis
  speed: "{speed} tokens/s"
  faults: "{count} major {fault|faults}"
  figure:
    decode_hit_rate: Cache hit rate
    repeat_rate: Repeated from the step before
    mean_unique_experts: Experts used a layer
    mean_top8_share: Share of the 8 busiest
    expert_skew: Skew of popularity
    touched_bytes: Expert weights used
    bank_bytes: Expert weights in all
    decode_read_bytes: Read on misses
    mean_wall_s: Time a token
  meaning:
    decode_hit_rate: Decode rows whose expert was in the cache, prefetched ones included, over all decode rows. The engine's own figure is cumulative and includes prefill, so it differs.
    repeat_rate: Experts that a layer also chose in the decode step before, over the rows that have such a step. The first decode step of a turn has none. Uniform routing gives top_k / experts.
    mean_unique_experts: The distinct experts that a layer chose during decode, as a mean over layers. The estimate for uniform routing is worked out below.
    mean_top8_share: The share of a layer's decode rows that its 8 busiest experts took, as a mean over layers. A short run is uneven by chance alone, and the figure for uniform routing allows for that.
    expert_skew: The standard deviation of the experts' popularity over its mean, less the part due to chance. Its square is mean(rows × (rows − 1)) / (steps × (steps − 1)) × (experts / top_k)² − 1. The modeled basis fits the same quantity on serving runs, by GPU and engine; the median is shown.
    touched_bytes: Each layer's expert size times the distinct experts that it chose during decode, summed over layers.
    decode_read_bytes: The bytes of all decode rows. Reads made by prefetching are in no row.
    mean_wall_s: The mean of wall_ms in the metrics file.
  phase:
    all: All
    decode: Decode
    prefill: Prefill
  cells:
    ids: Expert ids
    weights: Weights
    read: MiB read
  cache:
    all: All
    miss: Miss
    hit: Hit
    prefetch: Prefetched
    dropped: Dropped
    unknown: Cache state unknown
  column:
    turn: Turn
    phase: Phase
    step: Step
    layer: Layer
    slot: Slot
    expert: Expert
    weight: Weight
    residency: Cache
    expert_bytes: Bytes read
    repeat: Repeat
    unique: Experts used
    top8: Busiest 8
    hit_rate: Hit rate
    hot: Expert and its share
  matrix:
    title: Choices by step and layer
    note: Each cell holds a token's experts, the router's first choice first. Click one to filter the rows below.
    rounding: Cells round weights to 2 decimals and MiB to at most 3 digits. Point at one for its exact values.
    repeat: Also chosen in the step before
    empty: No row of this phase has a known step.
    layer: L{layer}
    choice: "Step {step}, layer {layer}, slot {slot}: expert {expert} · weight {weight} · {cache} · bytes read: {bytes}"
    shared_reads: In prefill, tokens that share a cold expert all show a miss, and only the first carries its bytes.
  misses:
    title: Miss density
    note: The share of a cell's choices that missed the cache. Click to go there in the matrix.
    grouped: Each column is the mean of {width} {step|steps}.
    point: Step {step}, layer {layer}
    share: "{share} missed"
    unknown: The file has no residency column, or no step in this phase.
  coverage:
    title: Experts reached, against the estimate
    note: Steps in a row share a topic. Steps picked at random are nearer to a batch, but still come from one text.
    tokens: Decode steps
    consecutive: Steps in a row
    scattered: Steps picked at random
    uniform: Uniform, estimated
    modeled: Modeled skew, estimated
    point: "{tokens} {step|steps}: {count} {expert|experts}"
  layers:
    title: Experts used by each layer
    note: Over all decode steps. The axis ends at the number of experts.
    point: "Layer {layer}: {count} {expert|experts}"
  hot:
    title: Hot experts
    note: Each layer's 8 busiest in decode, with shares rounded to whole percent. Click one for its rows.
    rows: "Expert {expert}: {rows} decode {row|rows}"
  metrics:
    title: Each decoded token
    note: Tokens with major page faults are highlighted, more strongly for more faults. Times are rounded to 0.1 ms and reads to 0.1 MiB.
    token: Token
    point: "Token {token}: {time}, {faults} major {fault|faults}"
    none: This run has no metrics file.
    caveats: Read time can exceed wall time, since reads run in parallel. Compute is a remainder, not a measurement.
    grouped: With speculation, a group's whole cost is on its first token.
  metric:
    turn: Turn
    step: Token
    position: Step
    wall_ms: Wall, ms
    majflt: Major faults
    read_bytes: Read, MiB
    io_ms: Read, ms
    stall_ms: Stalled, ms
    mgmt_ms: Upkeep, ms
    compute_ms: Compute, ms
    cpu_ms: CPU, ms
    cache_hit_pct: Hits so far, %
    mtp_batch: Group
  rows:
    title: Raw rows
    note: In order of turn, phase, step, layer and slot. Weights are rounded to 6 digits, here and in the CSV; all else is exact.
    count: "{count} of {total} {row|rows}"
    any: any
    clear: Clear filter
    save: Save as CSV
    not_whole: Type a whole number, or nothing for any.
command:
  route: Read MoE route traces, and set their routing against the estimate's.
cli:
  route:
    wrote: Wrote {path}
    if_uniform: if uniform, estimated
    help:
      html: Also write the runs as one offline page.
    note:
      top_k: The file states n_expert_used={stated}, but its rows have {found} {slot|slots}. The rows were followed.
      experts: "The file does not state n_expert, so {experts} was taken from the largest id. If there are more, add a first line such as # n_expert=128."
      unknown_steps: "{rows} {row has|rows have} no known step. {It is|They are} counted, but left out of the matrix, the repeats and the coverage curve."
      no_decode: The trace has no decode step. Let the engine generate some tokens.
      partial_steps: "Rows are missing from {partial} of {steps} decode {step|steps}, as when a file is cut short. The coverage curve leaves such steps out. Let the run finish before you copy its trace."
      other_length: The metrics have {tokens} {token|tokens} and the trace {steps} decode {step|steps}. One is cut short, or they are from different runs.
      no_summary: The metrics have no summary line, so that file may be cut short.
      no_metrics: No {name}.metrics lies beside the trace, so it has no timings. The engine's --csv flag writes one.
      bad_metrics: "{name} was left out: {why}"
      lone_metrics: "Passed over, as metrics with no route file: {names}"
      packed_too: "Passed over, since the folder also holds it unpacked: {names}"
error:
  route:
    no_path: name a route trace, or a folder of them
    unreadable: "{why}. A route trace is the CSV that BigMoeOnEdge writes with --moe-stream --route-trace NAME.route.csv"
    unknown: "not a route trace: no header names phase, step, layer, slot and expert. Capture one with BigMoeOnEdge's --moe-stream --route-trace NAME.route.csv"
    json: this is JSON, and a route trace is CSV. For a profiler's trace, use rooflab trace
    metrics: these are per-token metrics, with no route file beside them. Run the engine again with --moe-stream --route-trace NAME.route.csv, and name this file NAME.metrics
    not_metrics: no header names step and wall_ms
    empty_folder: the folder holds no route trace. Capture one with BigMoeOnEdge's --moe-stream --route-trace NAME.route.csv
    no_rows: the file is cut short before its first row. Run the engine with --moe-stream, and let it finish
    cut_short: the file is cut short in line {line}. Let the run finish and copy it again, or delete that line
    short_row: line {line} has fewer than the header's {width} {cell|cells}, or an open quote. Mend or delete it
    long_row: line {line} has more than the header's {width} {cell|cells}. If numbers hold commas, put them in quotes
    long_line: a line is longer than the limit of {limit} characters
    missing_columns: "the header lacks these columns: {names}"
    column_twice: the header names {column} twice
    other_table: a second header lacks columns of the first. Keep each run in a file of its own
    not_a_number: "line {line}: {column} is “{value}”, which is not a usable number"
    ambiguous: "line {line}: {column} is “{value}”, which reads two ways. Save the file with no thousands separators"
    out_of_range: "line {line}: {column} is {value}, and must be a whole number from {low} to {high}"
    bad_preamble: "a # line has {name}={value}, which must be a whole number up to {high}"
    row_twice: lines {first} and {second} have the same turn, phase, step, layer and slot. Keep each run in a file of its own
    top_k: the rows have {top_k} {slot|slots}, but the model has only {experts} {expert|experts}
    too_many_columns: more than the limit of {limit} columns
    too_many_comments: "more than the limit of {limit} # lines"
    too_many_files: more than the limit of {limit} files. Move the runs to a folder of their own
    too_many_runs: more than the limit of {limit} runs. Split the folder
    too_many_rows: the runs up to this one have more than the limit of {limit} rows. Split the folder
