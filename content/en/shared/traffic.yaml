input:
  rate: Requests/s
  workload: Workload
  prefix_share: Shared prefix share
  isl_spread: Input length spread
  osl_spread: Output length spread
  burstiness: Burstiness
  prefix_groups: System prompts
  turns: Turns per session
  turn_gap: Time between turns, s
  seed: Seed
help:
  rate: The mean rate of arrivals, across the whole deployment. A trace is sped up or slowed down to it.
  workload: Lengths, bursts and shared prefixes like those of a public trace. A value that you type replaces the workload's.
  prefix_share: The share of input tokens that an earlier request has already sent, from 0 to 1.
  isl_spread: The standard deviation of the prompts' lengths, over their mean.
  osl_spread: The standard deviation of the outputs' lengths, over their mean.
  burstiness: The standard deviation of the gaps between arrivals, over their mean. 0 is even, 1 is Poisson, and more gives bursts.
  prefix_groups: How many different system prompts there are.
  turns: The requests of a session. Each repeats the prompt before it.
  turn_gap: The mean time from one turn's request to the next.
  seed: Another seed draws other requests of the same kind.
choice:
  workload: {chat: Chat, code: Code completion, reasoning: Reasoning, agent: Coding agent, custom: Custom}
traffic:
  one_trace: "One trace of requests is read at a time, so only {name} was opened."
  run: Run
  current: The result below is for these settings.
  stale: The result below is for other settings. Press Run to simulate these.
  awaited: Simulating these settings. Until then, the result below is for other ones.
  so_far: The result below is the best so far. It may change until the run ends.
  unfinished: The run was stopped, so the result below is incomplete. Press Run to start again.
  refused: "This could not be simulated: {why}"
  own: Your own traffic.
  drop: Drop a trace of requests on this page, as CSV or JSON Lines. It stays in your browser.
  opened: "({size}) A link keeps the settings, but not the trace."
  choose: Choose a trace
  remove: Remove
  time_unit: Unit of arrival times
  detected: As detected
  skip_bad_rows: Skip bad rows
  own_rate: as sent
  from_turns: by turns
  replaced: The trace has its own lengths and prefixes.
