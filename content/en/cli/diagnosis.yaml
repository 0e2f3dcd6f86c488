diagnosis:
  pasted: Pasted text
  all_changes: "With all of these changes:"
  harmless_link: This deployment sends too little over it to gain more than our error.
  default: the engine's default
  set: "Set {changes}."
  above: Above
  below: Below
  within: As expected
  column: {measured: Measured, expected: Expected, range: Range}
  part: {understood: Understood, assumed: Assumed, unknown: Not known}
  verdict:
    will_not_start: "The server does not start. {title}."
    can_improve: "{count} {change|changes} would help. The largest gain is {gain}: {title}."
    as_good_as_we_can_tell: This is as good as we can tell. No change that was tried gains more than our error.
    needs_more: This is not enough to judge its speed.
    rejects_requests: "The server rejects these requests. {title}."
  gain:
    start: Stops the start
    requests: Fails every such request
    tokens_per_s: "{gain} more tokens/s"
    pause_s: the longest pause is {gain} longer than it need be
    step_s: a step is {gain} longer than it need be
    tpot_s: TPOT is {gain} above the estimate
    bandwidth: "{gain} more bandwidth"
  ask:
    model: Which model does it serve?
    unknown_model: "{name} is not a bundled model. Which model is it, or where is its config.json?"
    near_model: "{name} is not a bundled model. Is it one of {near}? Otherwise give its config.json."
    hw: Which GPU does it run on?
    unknown_gpu: "{name} is not a bundled GPU. Which one is it, or where is its spec?"
    engine: Which engine serves it?
    layout: Which layout does one replica have, such as tp8?
  figure:
    weights_bytes: Weights on each GPU
    kv_bytes: Cache on each GPU
    tpot_s: TPOT at concurrency {concurrency}
    ttft_s: TTFT at concurrency {concurrency}
    step_s: "A step of {phase}, batch {batch}"
    bus_bandwidth: Bus bandwidth of {collective} on {gpus} {GPU|GPUs}
  understood:
    server: "{engine} serves {model} on {count} × {gpu}, as {replicas} {replica|replicas} of {layout}."
    local: llama.cpp serves {model} in {quant} on {device}.
    workload: "The load is {concurrency} {client|clients}, with up to {isl} {token|tokens} in and {osl} out."
    cache_full: The cache holds {room} of each replica's {clients} {request|requests}, so the others queue. No flag would gain more than our error, but more GPUs would.
    table: "{name} has {count} {row|rows}, whose median {column} is {ratio} times the estimate. `rooflab check` lists them."
  assumed:
    workload: "A load of {concurrency} {client|clients}, with up to {isl} {token|tokens} in and {osl} out. Give yours, or a benchmark's result, for a sharper answer."
    same_shape: "{written} has the shape of {model}, and the format that its name gives."
    release: "{engine} behaves as its release {version} does."
    topology: "The GPUs are joined in the usual way: {name}."
    one_gpu: The files give no layout, so the server has one GPU.
    acceptance: The drafter's acceptance is rooflab's default. A benchmark's result would give the real one.
    fitted_context: The command sets no context, so each slot has the {context} that llama.cpp would shrink it to.
    ram: The machine has enough RAM for the weights that are not on the GPU.
  unknown:
    flags: "These flags are not priced: {names}."
    unresolved: "The text does not show what these hold: {names}."
    old_flags: "The current release no longer takes these flags, so it would refuse this command: {names}."
    prefix_cache: The prefix cache is off. What that costs depends on how much your prompts share.
    overlap_schedule: Overlapped scheduling is off, which the estimate does not price.
    quantization: The quantisation {name} is not one that is priced, so we cannot tell the size of the weights.
    cache_format: The cache format {name} is not one that is priced, so the default is.
    quant: The quantisation {name} is not known, so the usual one is priced.
    may_not_start: Its memory is so tight that we cannot tell whether it starts. Its start-up log would settle that.
    worker: This is one worker of a disaggregated deployment, so only its start is checked. `rooflab serve --prefill-layout` prices the whole.
    second_command: There is more than one server command, and only the first is judged.
    second_log: "{name} is a second start-up log, and only the first is used."
    unread: "This was not read: {why}"
    passed_over: "{name} is of no kind that is read here."
    small_messages: "{name} has no large messages of all-reduce, all-gather, reduce-scatter or all-to-all, so it does not show the links' bandwidth."
    trace_alone: "{name} is not compared with an estimate, which needs its model and GPU, and a step of inference."
    counters: Kernel counters have no steps to judge a server by. `rooflab trace` puts their kernels on the roofline.
    fp32: FP32 doubles the weights and the cache, and is not priced. Remove --dtype to have the rest judged.
    cache_on_gpu: The cache is kept in RAM, which slows long contexts and is not priced. Remove -nkvo if the cache fits on the GPU.
    blocking_launches: CUDA_LAUNCH_BLOCKING makes the host wait for every kernel, which is not priced. Unset it, unless you are debugging.
    misspelt: "{written} may be a misspelling of {meant}, and the engine would then refuse the command."
    long_context: "The context is above the model's {longest}. It starts only if this copy's config allows that."
    other_model: "{name} is a result of {model}, which is not the model that the server runs, so it is not used."
    faster: The benchmark is faster than the range of the estimate, so a gain may be smaller than it says. Calibrate to your runs first.
  title:
    did_not_start: Its log ends in an error
    invalid_layout: The layout does not suit the model
    engine_limit: The engine cannot run these settings
    no_cache: The weights leave no memory for a cache
    cache_below_context: The cache is too small for one request of the longest length
    fraction_too_high: The memory fraction leaves no room for the CUDA graphs
    does_not_fit: The model does not fit as it is placed
    eager: Decode runs without CUDA graphs
    graph_cap: The batch is larger than the largest CUDA graph
    memory_fraction: A low memory fraction makes the cache the limit
    kv_cache_bytes: A fixed cache size makes the cache the limit
    max_total_tokens: A limit on cached tokens makes the cache the limit
    max_requests: The limit on running requests keeps clients waiting
    chunk: The prefill chunk holds the server back
    chunk_stalls: Long prefill steps stall decode
    cpu_offload_gib: Weights in host memory slow every step
    drafter: Speculation costs more than it gains at this load
    overlap: Two-batch overlap costs more than it hides
    transport: The experts' all-to-all backend is slower than the default
    nccl_env: NCCL is told not to use the fast links
    copied_cache: Tensor parallelism copies the cache on every GPU
    tp_across_nodes: Tensor parallelism crosses nodes
    tp_over_pcie: Tensor parallelism runs over PCIe
    layout: Another layout of the same GPUs is faster
    cache_full: The cache is the limit
    slow_link: A link is slower than it should be
    unexplained: It is slower than its settings explain
    trace_part: "The trace loses time in: {part}"
    flash_attention: Flash attention is off
    placement: More of the model fits on the GPU, or fits there better
    ubatch: Each small pass copies the weights in RAM again
    context_above_model: The context is longer than the model allows
    chunk_below_requests: The chunk is smaller than the limit on running requests
    too_few_gpus: The layout needs more GPUs than the server can see
    context_below_load: They are longer than its context
    prompt_above_chunk: Their prompts do not fit in one step
    slots: Too few slots keep clients waiting
  evidence:
    log_line: "The log says: {line}"
    no_cache: The weights take {weights} GiB of each GPU's {memory}. With its buffers and its memory fraction, the engine is {cache} GiB short.
    cache_below_context: The cache has {cache} GiB, or {tokens} {token|tokens}, and the engine starts only if one request of {context} fits.
    fraction_too_high: The weights and the cache take {weights} and {cache} GiB of each GPU's {memory}, and the graphs must fit in the rest.
    starts: With the change, it starts on the same GPUs.
    more_gpus: No setting makes it start on these GPUs. It starts on {count}.
    no_remedy: No setting or layout that was tried makes it start on up to {count} of these GPUs.
    failure:
      out_of_memory: It ran out of GPU memory. Check that no other process holds some, and then lower the memory fraction or the chunk.
      no_cache: No memory was left for a cache. Check that no other process holds some, and then raise the memory fraction or use more GPUs.
      cache_below_context: The cache cannot hold one request of the longest length. Lower the context limit, or raise the memory fraction.
      attention_backend: It stopped on its attention backend, and not for want of memory. Name a backend that supports this model on this GPU.
      bad_flag: The engine refused a flag. Flags change between its releases.
      nccl: The GPUs could not reach each other. Run nccl-tests between them.
      other: The cause is none that rooflab can judge.
      memory_in_use: Another process holds part of the GPU. Stop it, or lower the memory fraction.
      context_above_model: The context is longer than the model allows. Lower it, or configure RoPE scaling.
      layout: The layout does not divide the model's heads or layers. Choose other parallel sizes.
      too_few_gpus: The layout needs more GPUs than the server can see. Check --gpus and CUDA_VISIBLE_DEVICES.
    does_not_fit: "{side}: it needs {used} GiB of {capacity}."
    fits_then: It fits with the change.
    smaller_file: No placement fits, so it needs a narrower quantisation or more memory.
    eager: The host launches every kernel of a decode step by itself, and the GPU waits for it.
    graph_cap: Graphs end at a batch of {graph_cap}, and it runs {running}, so the host launches every kernel by itself.
    memory_fraction: At a fraction of {fraction}, the cache holds {room} of the {clients} {request|requests}. The engine's default leaves more.
    kv_cache_bytes: Only {running} of the {clients} {request|requests} can run, although memory would hold {room}.
    max_total_tokens: Only {running} of the {clients} {request|requests} can run, although memory would hold {room}.
    max_requests: Only {running} of the {clients} {request|requests} may run, although the cache holds {room}.
    chunk: A chunk of {chunk} is slower here than the engine's default. A small one takes many steps for a prompt, and a large one takes memory from the cache.
    chunk_stalls: While another request's prompt is read, every answer pauses for {old_pause_s}. With shorter steps that also decode, it pauses for {new_pause_s}.
    cpu_offload_gib: Each step reads {offloaded} GiB of weights over PCIe, although they fit on the GPU.
    drafter: At a batch of {running}, drafting and verifying take longer than the accepted tokens save.
    overlap: Each half-batch reads the weights again, and at a batch of {running} there is too little exchange to hide.
    transport: At a batch of {running}, the engine's default moves tokens to their experts faster.
    nccl_env: NCCL_P2P_DISABLE sends large collectives through the host. They are priced at the rate of PCIe.
    copied_cache: "{layout} has more ranks than the cache has heads, so each request's cache is copied, and {room} {request fits|requests fit}. {replicas} × {new_layout} splits the requests instead."
    tp_across_nodes: Under {layout}, every layer's all-reduces cross the NICs. {replicas} × {new_layout} sends less between nodes.
    tp_over_pcie: Under {layout}, every layer's all-reduces cross PCIe. {replicas} × {new_layout} needs fewer of them.
    layout: "{replicas} × {new_layout} uses the same GPUs as {layout}."
    cache_full: The cache holds {room} of the {clients} {request|requests}, and the rest queue. An FP8 cache holds twice as many, but changes the outputs a little, so check your quality.
    effect: At concurrency {concurrency}, with {isl} {token|tokens} in and {osl} out, throughput goes from {old_tokens_per_s} to {new_tokens_per_s} tokens/s, TPOT from {old_tpot_s} to {new_tpot_s}, and TTFT from {old_ttft_s} to {new_ttft_s}.
    replicas: Run {count} such {server|servers} behind a router, each on its own GPUs.
    least_gain: It gains at least {gain} at each assumed load.
    slow_link: "{test} is {measured}, which is {share} of the expected {expected}."
    check:
      scale_up_bytes_per_s: Check that every NVLink is up, and that no NCCL variable turns peer access off.
      pcie_bytes_per_s: Check the slots' width and generation, and that peer access is on.
      nic_bytes_per_s: Check that NCCL uses every NIC, over RDMA and with GPUDirect.
    unexplained: TPOT is {measured}. These settings should give {expected}, and nine runs in ten stay under {high}.
    profile: Add a profiler trace of a few decode steps, to see which kernels lose the time.
    see_trace: The trace shows where the time goes.
    trace_part: It takes {measured} of a step, and the estimate is {estimated}.
    flash_attention: Attention writes every score to memory, which takes time, and room that could hold weights.
    placement: A token reads each weight in RAM at a fraction of the GPU's bandwidth. Routed experts are the cheapest to leave there.
    ubatch: A prompt's passes each copy those weights over PCIe, so fewer and larger passes read it sooner.
    context_above_model: The command asks for {context} {token|tokens}, and the model's config allows {longest}. A longer context needs RoPE scaling.
    chunk_below_requests: Each running request needs a token of the chunk, so the engine refuses a chunk of {chunk} with a limit of {requests}.
    too_few_gpus: The layout takes {gpus}, and the command shows the server only {visible}.
    context_below_load: Prompt and answer need {needed} {token|tokens}, and the context is {context}.
    prompt_above_chunk: Chunked prefill is off, so a prompt of {isl} {token|tokens} must fit in a step of {chunk}.
    slots: Each slot serves one request at a time, and slots that decode together share each read of the weights.
    nodes: One replica spans {count} {node|nodes}. Start it on each, with its rank and the address of the first.
    wrapper: The changed command takes {count} {GPU|GPUs}. Give it that many wherever you set --gpus, CUDA_VISIBLE_DEVICES or mpirun -n.
