rl_step:
  title: One RL iteration
  answer: One iteration of {model} on {hardware} takes {time}, and {bottleneck} takes longest. The last tenth of the responses takes {tail} of the rollout.
  answer_ideal: At ideal step times, one iteration of {model} on {hardware} takes {time}, and {bottleneck} takes longest. The last tenth of the responses takes {tail} of the rollout.
  fitted: Built from the fitted serving, training and network models. No whole iteration has been scored against a measurement.
  borrowed: The rollout's or the trainer's step has no published run like it.
  idle_detail: Waiting for the other pool or the slowest replica
  rate_detail: '{tokens} {token|tokens} an iteration'
  best_split: Best split
  best_tile: Best split, rollout + trainer
  best_detail: '{schedule}: {time}'
  no_split: No split of these GPUs fits.
  timeline: Timeline
  lane:
    rollout: 'Rollout: {replicas} × {layout} on {gpus} {GPU|GPUs}'
    trainer: 'Trainer: {layout} on {gpus} {GPU|GPUs}'
  lane_note:
    colocated: Both lanes are the same GPUs, taking turns.
    separate: Hatched time is idle.
  span:
    prefill: Prefill
    decode: Decode, to 90% done
    tail: Decode, long tail
    offload: Offload, reload
    logprob: Log-probabilities
    train: Training
    sync: Weight sync
  arrangements: The same work, in each arrangement
  arrangements_note: Separate GPUs are at their best split. A schedule that is one step off trains on responses from weights that are one update old.
  drain: The batch drains
  drain_note: Responses being written on the slowest replica. A small batch still reads the weights at every step.
  splits: Splitting the GPUs
  splits_note: Separate pools, each with its fastest layouts unless you give them. An iteration takes the sum of the two sides if synchronous, and the larger if one step off.
  axis:
    time: Time since the rollout began (s)
    batch: Responses running
    seconds: Seconds
  chart:
    batch: Running
    stage: '{batch} {response|responses} at {context} {token|tokens}: {step} a token'
  work: The work
  packed: Training update
  packed_value: '{batch} {sequence|sequences} × {seq} tokens'
  trainer_memory: Trainer memory a GPU, at the cap
  replica_responses: Responses a replica
  replica_seats: Responses that its cache holds
  reproduce: Check the parts
  reproduce_note: Each part is what another command gives. Decoding is the sum of steps × the decode step time of each stage.
  column:
    part: Part
    command: Command
    count: Times
    each: Each
