command:
  route: Compare MoE route traces with the estimated routing.
cli:
  route:
    wrote: Wrote {path}
    if_uniform: if uniform, estimated
    help:
      html: Also write the runs as one offline page.
    note:
      top_k: The file states n_expert_used={stated}, but its rows have {found} {slot|slots}. The rows take precedence.
      experts: "The file does not state n_expert, so {experts} was taken from the largest id. If there are more, add a first line such as # n_expert=128."
      unknown_steps: "{rows} {row has|rows have} no known step. {It is|They are} counted, but left out of the matrix, the repeats and the coverage curve."
      no_decode: The trace has no decode step. Let the engine generate some tokens.
      partial_steps: "Rows are missing from {partial} of {steps} decode {step|steps}, as when a file is cut short. The coverage curve leaves such steps out. Let the run finish before you copy its trace."
      other_length: The metrics have {tokens} {token|tokens} and the trace {steps} decode {step|steps}. One is cut short, or they are from different runs.
      no_summary: The metrics have no summary line, so that file may be cut short.
      no_metrics: There is no {name}.metrics beside the trace, so it has no timings. The engine's --csv flag writes one.
      bad_metrics: "{name} was left out: {why}"
      lone_metrics: "Skipped metrics files that have no route file: {names}"
      packed_too: "Skipped, because the folder also holds an uncompressed copy: {names}"
error:
  route:
    no_path: name a route trace, or a folder of them
    unreadable: "{why}. A route trace is the CSV that BigMoeOnEdge writes with --moe-stream --route-trace NAME.route.csv"
    unknown: "not a route trace: no header names phase, step, layer, slot and expert. Capture one with BigMoeOnEdge's --moe-stream --route-trace NAME.route.csv"
    json: this is JSON, and a route trace is CSV. For a profiler's trace, use rooflab trace
    metrics: these are per-token metrics, with no route file beside them. Run the engine again with --moe-stream --route-trace NAME.route.csv, and name this file NAME.metrics
    not_metrics: no header names step and wall_ms
    empty_folder: the folder holds no route trace. Capture one with BigMoeOnEdge's --moe-stream --route-trace NAME.route.csv
    no_rows: the file ends before its first row. Run the engine with --moe-stream, and let it finish
    cut_short: the file is cut short in line {line}. Let the run finish and copy it again, or delete that line
    short_row: line {line} has fewer than the header's {width} {cell|cells}, or an open quote. Fix or delete it
    long_row: line {line} has more than the header's {width} {cell|cells}. If numbers hold commas, put them in quotes
    long_line: a line is longer than the limit of {limit} characters
    missing_columns: "the header lacks these columns: {names}"
    column_twice: the header names {column} twice
    other_table: a second header lacks columns of the first. Keep each run in a file of its own
    not_a_number: "line {line}: {column} is “{value}”, which is not a usable number"
    ambiguous: "line {line}: {column} is “{value}”, which is ambiguous. Save the file with no thousands separators"
    out_of_range: "line {line}: {column} is {value}, and must be a whole number from {low} to {high}"
    bad_preamble: "a # line has {name}={value}, which must be a whole number up to {high}"
    row_twice: lines {first} and {second} have the same turn, phase, step, layer and slot. Keep each run in a file of its own
    top_k: the rows have {top_k} {slot|slots}, but the model has only {experts} {expert|experts}
    too_many_columns: more than the limit of {limit} columns
    too_many_comments: "more than the limit of {limit} # lines"
    too_many_files: more than the limit of {limit} files. Move the runs to a folder of their own
    too_many_runs: more than the limit of {limit} runs. Split the folder
    too_many_rows: the runs up to this one have more than the limit of {limit} rows. Split the folder
