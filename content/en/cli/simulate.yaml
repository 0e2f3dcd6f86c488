command:
  simulate: Simulate batching or a KV allocator, on the bundled examples, on your trace (CSV, JSON Lines or JSON) or on generated traffic. With --model, --hw, --rate or --workload, each step takes its modeled time; otherwise time is in abstract ticks.
cli:
  simulate:
    wrote: Wrote {path}
    help:
      policy: "Run only this policy.  [default: all three for a trace on one server, or else the engine's own]"
      time_unit: 'The unit of the arrival column.  [default: from its name or format, else s]'
      slots: "Requests that may run at once.  [default: per rank, the engine's max running requests, or else its largest CUDA graph; 4 in ticks]"
      concurrency: Ignore arrival times and run a closed loop with this many clients.
      speedup: 'Replay arrivals this many times faster.  [default: 1]'
      static_wait: 'How long a static batch waits to fill.  [default: 0.1 s; 2 ticks]'
      ttft_objective: 'The longest TTFT that counts for goodput.  [default: 2 s; 18 ticks]'
      tpot_objective: 'The longest TPOT that counts for goodput.  [default: 0.05 s]'
      latency_objective: 'In ticks, the longest latency that counts for goodput.  [default: 36]'
      blocks: 'For paged-kv, the blocks in the pool.  [default: 10]'
      block_tokens: "The tokens per block.  [default: 4 for paged-kv; for a trace's block hashes, what their count implies]"
      skip_bad_rows: Leave out the requests that cannot be read, and list them.
      html: Also write the timeline or block map as one offline page.
      rate: "Run at this many requests per second, in a steady state. A trace is sped up to it.  [default: 10 for generated traffic]"
      seed: "The seed of the traffic.  [default: 0]"
      requests: "How many requests to score at a rate.  [default: 2,000, or more if over 1,300 run at once]"
      replicas: "Copies of the server, behind a router.  [default: 1]"
      router: "How a replica is chosen.  [default: load if every replica can hold all the shared prefixes, or else prefix]"
      prefill_workers: Prefill on this many workers of their own. --layout is then a decode worker's.
      decode_workers: "The decode workers beside them.  [default: 1]"
      prefill_layout: "A prefill worker's layout.  [default: that of a decode worker]"
      sweep: Also give latency percentiles at rising rates, and the knee of their curve.
    unnamed: "column {number}"
    note:
      summary: "Rows of totals left out: {count}, the first on line {line}."
      commented_out: "Rows left out because they are commented out: {count}, the first on line {line}."
      arrivals: "Arrivals were read from {name}, not from {other}."
      digits: "Arrivals such as {value} were read as {date}; --time-unit reads them as numbers."
      midnight: "Times of day were read as running past midnight. Add a date column if they do not."
      one_day: "The times of day are out of order, and were all read as on one day. Add a date column if they are not."
      seconds: "Arrivals such as {value} were read as seconds; --time-unit changes that."
      total: "Rows whose {name} is not the sum of their prompt and output, and was not used: {count}, the first on line {line}."
      added: "Requests whose cache reads and writes were listed separately, and were added to the prompt: {count}."
      cached: "Of {total} prompt {token|tokens}, {cached} {was|were} cached. Cached tokens take memory, but are not prefilled."
      no_arrivals: The trace has no arrival column, so all requests arrive at once.
      milliseconds: Timestamps were read as milliseconds, as in Mooncake's traces; --time-unit changes that.
      skipped: 'Bad rows left out: {count} ({rows}).'
      failed: 'Requests with no response left out: {count}, the first on line {line}.'
      ticks: Times are abstract ticks, and one second of the trace is one tick. Give --model and --hw for seconds.
      tick_rules: The file's parameters are in ticks, and were not used. Its arrivals were read as seconds.
      rejected: "Requests rejected because they do not fit in the KV cache even alone: {count}, such as {first}. Try a layout with more GPUs, or --kv fp8."
      too_long: 'Requests longer than the model''s context of {most} {token|tokens}, which an engine would refuse: {count}.'
      overloaded: This run is overloaded. Its queue keeps growing, so it has no steady state, and a longer run would have longer waits.
      hashes: Block hashes were read as standing for {tokens} {token|tokens} each; --block-tokens changes that.
      shortened: Prompts were cut to the model's context of {most} {token|tokens}, so their mean is {mean} instead of {asked}.
    rate: Requests/s
    overloaded: overloaded
    replicas: "{replicas} {replica|replicas} behind the {router} router"
    pools: Prefill on {prefill_workers} × {prefill_layout}, and decode on {replicas} × {layout}
  record:
    ticks: '{count} {tick|ticks}'
    batching:
      title: '{policy} scheduling of the trace'
      hypothesis: Under this policy, requests meet their latency objectives.
      conclusion: '{policy}: both objectives are met by {good} of {count} {request|requests}, and p95 TTFT is {ttft}.'
      none_fit: No request fits in the memory of these GPUs.
      limit_units: Work units stand in for a GPU, so the figures compare rules, not hardware.
      limit_tokens: Unlike in an engine, a request may decode several tokens in one tick.
      limit_steps: Step times are estimates, for sequences of the batch's mean length.
      limit_host: The frontend's delay and the number of steps that the engine plans ahead use average values.
      limit_queue: Attention-DP ranks share one queue and one KV cache evenly, and do not delay prompts to prefill them together, which overstates their TPOT.
      limit_prefix: A prefix can be reused up to any token, even by windowed and recurrent layers, and on any attention-DP rank.
      limit_cached: The trace's cached tokens are not prefilled, but each request holds its own copy of them.
      overloaded: The run is overloaded, and has no steady state. Its figures hold only for these {count} {request|requests}.
    comparison:
      title: The three policies on one trace
      hypothesis: The policy with the shortest tail TTFT need not be the one with the most throughput.
      conclusion_ticks: "Lowest p95 TTFT: {quickest}, at {ttft}. Most output: {busiest}, at {rate} {token|tokens} per tick."
      conclusion_s: 'Lowest p95 TTFT: {quickest}, at {ttft}. Most output: {busiest}, at {rate} tokens/s.'
    kv:
      title: A paged and a contiguous KV allocator
      hypothesis: Paging can admit a request into scattered free blocks, where a contiguous allocator cannot.
      conclusion: 'Failed allocations: {paged_failed} paged, {contiguous_failed} contiguous. Blocks evicted: {paged_evicted} paged, {contiguous_evicted} contiguous.'
      limit_sizes: A request's size is fixed on admission, and moving or recomputing blocks takes no time.
      limit_sharing: Requests share no blocks.
    kv_memory:
      title: The KV cache of a batch
      hypothesis: The KV cache grows in proportion to the length and the number of sequences.
      conclusion: These sequences hold {value} {byte|bytes} of keys and values.
      limit: It leaves out block rounding, scales, windows and shared prefixes.
    model_memory:
      title: Weights and activations
      hypothesis: Weights and a few live tensors give a floor for a model's memory.
      conclusion: The model needs at least {value} {byte|bytes}.
      limit: It leaves out the KV cache, workspaces and the runtime.
    roofline:
      title: A prefill on the roofline
      hypothesis: Arithmetic intensity decides whether compute or bandwidth sets the ceiling.
      compute: Compute sets the ceiling, at {value} operations per second.
      memory: Bandwidth sets the ceiling, at {value} operations per second.
      limit: It is an upper bound, which real kernels stay below.
    load:
      title: Latency against load
      hypothesis: Latency rises slowly with the load up to a knee, and steeply after it.
      conclusion: The knee is at {knee} requests/s, where the p99 time to the last token is {latency}. The highest rate tried that is not overloaded is {highest} requests/s.
  traffic:
    workload: A preset from a public trace. The other flags of the traffic replace its values.
    isl: The mean prompt, in tokens.
    osl: The mean output, in tokens.
    isl_spread: The standard deviation of the prompts' lengths, over their mean.
    osl_spread: The same for the outputs.
    burstiness: The same for the gaps between arrivals. 0 is even, 1 is Poisson, and more gives bursts.
    prefix_share: The share of input tokens that an earlier request has already sent.
    prefix_groups: How many different system prompts there are.
    turns: The requests of a session. Each repeats the prompt before it.
    turn_gap: The mean time from one turn's request to the next, in seconds.
error:
  simulate:
    kind: '{name} needs a simulator: name batching or paged-kv'
    other: '{name} has no effect on this simulator: leave it out'
    ticks: '{name} has no effect on a run in ticks: give a model and a GPU (--model, --hw)'
    seconds: '{name} is only for a run in ticks, without a model: leave it out'
    chunks: the prompts fill more than the limit of {limit} chunks of {chunk} {token|tokens}; shorten the trace, or raise --chunk
    array: '{name} must be a single value'
    excludes: "{other} cannot be used with {name}: leave one out"
    needs: "{name} has no effect without {other}: give that too"
    under_way: more than the limit of {limit} requests would run at once; simulate fewer replicas at a lower rate
  requests:
    line: 'line {line}: {why}'
    more: and {count} more
    skip_hint: . Fix them, or leave them out with --skip-bad-rows
    not_json: not valid JSON ({why})
    unwieldy: nested too deeply, or a number is too long
    not_object: not a JSON object
    no_object: '{name} must be a JSON object'
    no_list: '{name} must be a list with at least one entry'
    column_twice: the header has {name} twice; remove one column
    no_columns: found no prompt and output lengths; name the columns arrival, prompt_tokens and output_tokens, or as docs/simulate.md lists
    no_event_columns: found no events; name the columns tick, action, id, tokens and reserved
    date: 'arrival is ''{value}'': give a time such as 2024-05-10 18:17:03.979'
    day_or_month: dates such as '{value}' could have the day or the month first; write them as 2024-05-10
    far_off: arrival is '{value}', decades from the other rows; check it, or give --time-unit
    cached: "its cached tokens ({cached}) are more than its prompt ({prompt}); if the prompt leaves them out, name their column cache_read_input_tokens"
    serial: "arrivals such as {value} are ambiguous: they could be seconds, or a spreadsheet's serial dates, which count days. Give --time-unit d for dates, or --time-unit s"
    no_unit: "arrivals such as {value} are neither dates nor Unix times, and too large for seconds; give their unit with --time-unit"
    rounded: "arrivals such as {value} were rounded by a spreadsheet, so the gaps between them are lost; use the original file, or save them with all their digits"
    two_units: "arrivals have more than one unit ({names}); give all rows the same column"
    restarts: arrivals decrease when {name} advances, so they may count from each midnight; write them as 18:17:03, or remove that column
    day_of_month: "the days start again at 1; give whole dates, such as 2024-05-10"
    all_failed: no request has a response
    too_many_events: more than the limit of {limit} events; split it
    action: 'action is ''{value}'': give one of {choices}'
    estimates: estimates must be a JSON object with any of the keys {choices}
    hashes: "its block hashes are '{value}': give a list of numbers or strings"
  traffic:
    with_trace: "{name} describes generated traffic, and a trace has its own: leave one out"
    context: the mean request has {tokens} {token|tokens}, which is more than the model's context of {most}
