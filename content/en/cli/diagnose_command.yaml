command:
  diagnose: Say what to change in a deployment, from its command, logs and results.
cli:
  diagnosis:
    link: "On the site: {link}"
    help:
      text: A launch command or a log, as text. It is never run. A FILE of - reads it from standard input.
      model: The model, where the files do not name one that is bundled.
      hw: The GPU or device, where no log or trace names it.
      topology: How the GPUs are joined. The default is the GPU's usual one.
      engine: The engine, where the files do not say.
      layout: The layout of one replica, where the files do not say.
      isl: The prompt tokens of a request. By default a benchmark's, or else assumed.
      osl: Its output tokens.
      concurrency: The requests in flight, over all the replicas.
      gpus: For llama.cpp, the number of cards.
      memory: For llama.cpp, the GiB of each card or of unified memory.
      ram: For llama.cpp, the GiB of RAM.
      ram_bandwidth: For llama.cpp, the RAM's GB/s.
error:
  diagnosis:
    nothing: give a launch command, a start-up log, a benchmark's result, a trace or an nccl-tests log
    unknown: "{name}: this is no launch command, start-up log, benchmark result, profiler file or nccl-tests log that rooflab knows"
    too_many: that is over {limit} {file|files}, so name fewer
