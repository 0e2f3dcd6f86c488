cli:
  results:
    help:
      model: The model that was served, as an id or a path.
      hw: The GPU, which no serving result records.
      engine: The engine that served, if the result names only an API.
      layout: The server's parallel layout, such as tp8 or dp8ep8.
      weights: The weights' format, if it is not the checkpoint's.
      expert_weights: The routed experts' format, if it is not the checkpoint's.
      kv: The KV cache's format.
      drafter: The speculative drafter.
      spec_tokens: The most tokens drafted a step.
      accept_length: Mean tokens emitted a step, with the bonus token.
      collective: For an nccl-tests log that does not name it.
      gpus: For an nccl-tests log without its Rank lines.
      gpus_per_node: For an nccl-tests log without its Rank lines.
      fabric: For nccl-tests, such as ib, roce, efa, nvl72 or pcie.
      nic_gbps_per_gpu: For nccl-tests, each GPU's NIC rate in Gbit/s.
      nvls: For nccl-tests, whether NVLink SHARP was on or off.
    example:
      model: an id or a config.json
      hw: the GPU, such as H200
      engine: sglang, vllm or trtllm
      layout: such as tp8
      gpus: how many ranks
      collective: such as all_gather or all_to_all
    column:
      request_rate: Requests/s
      mean_input_len: Tokens in
      mean_output_len: Tokens out
      output_tokens_per_s: Output tokens/s
      median_itl_ms: Median ITL (ms)
      mean_in_flight: In flight, measured
      concurrency: In flight, modeled
    note:
      overruled: "{flag} {value} is used, though the file points to {own}."
      unused: This kind of file makes no use of {flags}.
      table: Flags fill only the columns that the table does not have.
      median: Where a result has no mean, its median is scored. The estimate is a mean.
      derived_tpot: Where a result has no TPOT, it is taken as (mean latency - TTFT) / (mean output tokens - 1).
      fixed_rate: A run at a fixed request rate is estimated as the closed loop that sustains that rate. Past the server's capacity the queue grows with the run, and TTFT is only a rough guide.
      replicas: The server ran {count} {replica|replicas}, so one is estimated with its share of the load.
      failed: Some requests failed. The figures are of those that completed.
      inferred: The log does not name its collective. Its columns point to {collective}; give --collective if that is wrong.
error:
  misplaced:
    trace: this is a profiler's or a simulator's output; read it with rooflab trace
    check: this is a benchmark's result or a table of measurements; read it with rooflab check
    route: this belongs to an expert route trace; read it with rooflab route
  results:
    condition: "unknown condition '{name}': {fix}"
    one_value: "{name} must be one value"
    missing: "the file does not say all that is needed. Give {flags}."
    unknown_model: It names the model '{name}', which is not bundled.
    unknown_gpu: It names the GPU '{name}', which has no spec.
    too_many: it holds more than {limit} results; split it
    damaged: the JSON is cut short or damaged; let the benchmark finish, then copy the file again
    other_json: this JSON is not a serving benchmark's result; save one with vllm bench serve --save-result, or with sglang.bench_serving --output-file
    printed: this is a benchmark's printed summary; save its JSON with --save-result (vLLM) or --output-file (SGLang)
    trace: this is a profiler's trace; read it with rooflab trace
    none_completed: no request completed; check that the server was up, and run the benchmark again
    no_total: "{name} is missing or 0, so the lengths are unknown"
    table_pp: a table's layout cannot have pipeline stages
    collective: "there is no estimate for a {name} test, only for {known}"
    cut_row: the row is cut short; let the test finish, then copy the log again
    wrong: nccl-tests found wrong results at this size, so its time means nothing
    no_sizes: this nccl-tests log has no results; the test may have failed or hung, so run it again with NCCL_DEBUG=WARN
