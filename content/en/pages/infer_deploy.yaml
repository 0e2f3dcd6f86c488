infer_deploy:
  title: Deployment planner
command:
  plan: Find the layouts, schedules and concurrencies that meet a target, what they cost, and how to launch them. --layout, --prefill-mode and --chunk keep to the one named, and --concurrency to that many users.
input:
  min_speed: Target, tokens/s
  max_ttft: Longest TTFT, s
  max_pp: Most pipeline stages
  price: Price, $ a GPU-hour
  vs_price: The other's price
help:
  min_speed: The tokens a second that each user must get. 0 is no target.
  max_ttft: The longest mean time to first token, in seconds. By default 2, or 1 for every 8K tokens of prompt if that is more. 0 is no limit.
  max_pp: The most pipeline stages to try. 1 leaves pipelines out.
  price: The price of one GPU for an hour. 0 takes an example price in US dollars; a GPU of your own has none.
  vs_price: The price of the GPU that it is compared with. 0 takes an example price.
blank:
  max_ttft: auto
  price: unset
  vs_price: unset
error:
  plan_array: "{name} is an array: a plan is for one value of each option"
  layout_above_gpus: "the layout {layout} needs {needed} {GPU|GPUs}, and gpus is {gpus}"
  no_candidate: nothing meets the target, so there is no formula to print
cli:
  plan:
    vs_help: Another GPU to plan for and to compare the cost with.
    all_help: List every candidate, rejected layout, way of scheduling and worker's command.
    load: "{isl} {token|tokens} in, {osl} out{lengths}"
    ttft: TTFT at most {ttft}
    fits: "It fits."
    speed: "at least {speed} tokens/s a user"
    too_many: "It serves {users} of the {all} {user|users}. {gpus} {GPU|GPUs} would serve them all, as {copies} × {layout}."
    enough_for_one: "For the first user {gpus} {GPU|GPUs} would do, for example as {layout}. Plan for that many to see what all of them take."
    best: "Best layout: {layout}. Users: {users}."
    other: "On {other} the best layout is {layout}. Users: {users}."
    rejected: "Other layouts lost. {counts}. --all says why each did."
    disaggregated: "Disaggregated on {gpus} {GPU|GPUs}, {prefill_workers} × {prefill_layout} prefill and {decode_workers} × {decode_layout} decode: {throughput} tokens/s a GPU, or {matched} with {ratio} prefill {worker|workers} a decode worker. TTFT is {ttft} without queueing, {transfer} of it KV transfer."
    lengths: ", varying down to {share} of that"
    no_ttft: no limit on TTFT
    default_ttft: TTFT at most {ttft} (--max-ttft 0 lifts it)
    other_cost: A million tokens cost {cost} at {price}.
    no_price: the price is unknown until --price gives it
plan:
  answer: "{model} fits on {hardware}. With {isl} {token|tokens} in and {osl} out, {layout} serves {users} at {speed} tokens/s each."
  ideal_answer: "{model} fits on {hardware}. With {isl} {token|tokens} in and {osl} out, {layout} serves at best {users} at {speed} tokens/s each."
  one_token_answer: "{model} fits on {hardware}. With {isl} {token|tokens} in and one out, {layout} serves {users}."
  ideal_one_token_answer: "{model} fits on {hardware}. With {isl} {token|tokens} in and one out, {layout} serves at best {users}."
  one_token: "A reply of one token needs no decoding, so only TTFT and memory limit the plan."
  too_long: "A request of {tokens} {token|tokens} is longer than {model}'s own limit of {most}. What follows holds only if its context is extended."
  users: "{count} {user|users}"
  copies: "{replicas} × {layout}"
  too_small: "{model} does not fit on {hardware} in any layout."
  too_slow: "{model} fits on {hardware}, but no layout meets the target."
  closest: "{layout} comes closest. {why}"
  enough: "{gpus} {GPU|GPUs} would do, for example as {layout}."
  never_enough: More GPUs would not do, up to 64 a replica.
  pipelined: The best layout is a pipeline, which is priced as always full and was not checked against measured runs.
  use_enough: Plan for {gpus} {GPU|GPUs}
  at_examples: "At example prices, "
  cheaper: "{other} is cheaper: a token costs {cost} as much. It breaks even at {ratio} the price of {gpu}, or {price} an hour."
  dearer: "{other} is not cheaper: a token costs {cost} as much. It breaks even at {ratio} the price of {gpu}, or {price} an hour."
  only_other: "{hardware} meets the target, as {layout}."
  on_runs: They are single settings that someone ran, not the result of a search.
  same_gpu: Choose another GPU under “Against” to compare costs.
  price: "{price} a GPU-hour"
  example_price: an example price of {price} a GPU-hour
  example: example
  economics_note: Cost and energy are for output tokens, prompts included, at full load. Cost is of all the GPUs. Energy is at the working GPUs' rated power, so it is an upper bound for them; hosts and cooling are left out.
  limited:
    memory: The cache holds no more.
    speed: More would fall below the speed target.
    ttft: More would miss the TTFT target.
    concurrency: There are no more users.
  limit: {memory: memory, speed: speed, ttft: TTFT, concurrency: users}
  limited_by: limited by {limit}
  each_user: "{value} tokens/s a user"
  stall: decode stall {value} a token
  energy: at most {value} J a token
  reason:
    outranked: Outranked
    speed: Too slow
    ttft: First token too late
    memory: Out of memory
    invalid: Cannot run
    engine: Not in this engine
  figure:
    users: Users at the target
    concurrency: Concurrency of a replica
    replicas: Replicas
    max_running: Requests that a replica's cache holds
    tokens_per_s_per_gpu: Output tokens/s a GPU
    tokens_per_s_per_user: Tokens/s a user
    stall_s: Decode stall a token
    ttft_s: Time to first token (TTFT)
    cost_per_million_tokens: Cost of a million tokens
    joules_per_token: Joules a token, at most
    break_even_ratio: Price ratio at which they break even
    break_even_price: Break-even price a GPU-hour
    cost_ratio: Cost of a token against this GPU's
    price: Price a GPU-hour
    worker_ratio: Prefill workers that keep a decode worker full
    matched_tokens_per_s_per_gpu: Tokens/s a GPU at exactly that ratio
    prefill_workers: Prefill workers
    decode_workers: Decode workers
    transfer_bytes: KV transfer a prompt, on the busiest GPU
    transfer_s: KV transfer time
    gpus: GPUs
    idle_gpus: Idle GPUs
    tokens_per_s: Output tokens/s in all
  column:
    limit: Limit
    replicas: Replicas
    concurrency: Concurrency
    max_running: Cap
    tokens_per_s_per_gpu: Tokens/s a GPU
    tokens_per_s_per_user: Tokens/s a user
    stall_s: Stall
    ttft_s: TTFT
    cost_per_million_tokens: $ / M tokens
    joules_per_token: J / token
    why: Why it lost
    idle_gpus: Idle GPUs
    tokens_per_s: Tokens/s in all
  frontier: Throughput against speed
  frontier_note: Each dot is a layout at a concurrency, whatever its TTFT. Select one to make its speed the target.
  tried: Tried on {gpu}
  best_on: Frontier, {gpu}
  best: Best at the target
  below_target: Below the target
  nothing_to_draw: Nothing fits.
  versus: Which GPU is cheaper
  no_recipe: none
  recipes: Recipes that meet the target
  recipes_note: Each layout at the best schedule and concurrency tried. Concurrency and its cap, which the cache sets, are a replica's. Select a layout to plan with it.
  variants: Prefill mode and chunk size
  variants_note: "The schedules of {layout} that meet the target, the chosen one first. Within 1% of the most throughput, the engine's own settings are kept, or else the smaller chunk."
  variants_pick: "Select one to plan with it."
  schedule: Prefill · chunk
  mode: {separate: Separate, mixed: Mixed}
  split: Prefill and decode apart
  split_note: The best layout for each phase, as workers that never stall each other. TTFT here has no queueing in it.
  split_needs: One worker of each kind needs {gpus} {GPU|GPUs}, more than there are.
  no_split: No workers meet the target.
  together: Together
  apart: Apart
  worker_commands: Launch the workers
  launch_title: Launch command
  launch:
    both: One replica, for {engine}. Written from the engine's flags, not from a run.
    prefill: A prefill worker, for {engine}.
    decode: A decode worker, for {engine}.
  copy: Copy
  open: Open it as a serving benchmark
  rejected: Why the other layouts lost
  none_rejected: Every layout meets the target.
  too_slow_as: "{model} fits on {hardware} as {layout}, but that layout misses the target."
  too_small_as: "{model} does not fit on {hardware} as {layout}."
  cannot_start: "{model} fits on {hardware}, but the engine cannot start it with these settings."
  unchecked: No measured run has a layout like {layout}.
  best_checked: "The best layout that measured runs back is {layout} (users: {users})."
  tie: "It is a tie with {other}: that estimate is {gain} higher, but their 80% ranges overlap, and {best} is simpler."
  tie_checked: "It is a tie with {other}: that estimate is {gain} higher, but their 80% ranges overlap, and {best} is simpler and backed by measured runs."
  raised: No layout gives the first token within the default limit of {usual}, so this plan allows {limit}.
  idle: Of the {gpus} {GPU|GPUs}, {idle} {is|are} left idle, which the cost includes.
  per_working_gpu: "Output tokens/s a working GPU"
  at_example: "At an example price for {gpu}, "
  unpriced: "{other} breaks even at {ratio} the price of {gpu}. Which is cheaper is unknown until both have a price."
  unknown: unknown
  no_price: no price is given
  no_power: energy unknown
  ttft_limit: limit {value}
  no_limit: no limit
  unchecked_mark: unchecked
  tie_mark: tie
  kept: The plan keeps to your choice of {settings}.
  without_choice: "Left free, it is {layout} (users: {users})."
  release: Search them all
  too_wide: "{layout} needs more GPUs than there are, so every layout is searched."
  split_unchecked: No measured run is disaggregated, so the plan does not rest on this estimate.
  varied: Lengths vary between {share} and 100% of those given.
  by_default: By default, mean TTFT for this prompt is held within {limit}; a limit of 0 lifts that.
lost:
  outranked: It meets the target, but at least {count} {layout gives|layouts give} more throughput.
  speed: Even one user alone gets only {speed} tokens/s.
  ttft: Even one user alone waits {ttft} for the first token.
  memory: One request needs {needed} on a GPU that has {capacity}.
  no_seat: Beside the weights, the engine's cache has no room for one request.
term:
  gpu_budget: GPUs at hand
  replicas: Copies of the layout that the GPUs hold
  output_per_gpu: Output tokens a second for each GPU
  price_per_gpu_hour: Price of a GPU for an hour
  other_price: Price of the other GPU for an hour
  example_price: An example price, not a quote
  vs_example_price: An example price for the other GPU, not a quote
  rated_watts: The GPU's rated power, in watts
  most_clients: The most users that there are; 0 for no limit
  break_even_ratio: The other GPU's price over this one's at which a token costs the same
  prompt_cache_bytes: One prompt's cache and state, on the GPU that holds the most of it
  sent_bytes: The same on a prefill worker
  transfer_bytes: What the busiest GPU sends or receives for one prompt
  transfer_rate: One GPU's link between workers, one way
  transfer_s: Time to send a prompt's cache to its decode worker
  prefill_gpus: GPUs of a prefill worker
  prefill_worker_rate: Requests a second that a prefill worker handles
  decode_worker_rate: Requests a second that a decode worker handles
  worker_ratio: Prefill workers that keep one decode worker full
  prefill_workers: Prefill workers
  decode_workers: Decode workers
  gpus_used: GPUs in all the workers
  requests_per_s: Requests a second through the slower kind of worker
  prefill_tp: A prefill worker's attention TP
  prefill_dp: A prefill worker's attention DP
  prefill_ep: A prefill worker's EP
  prefill_dcp: A prefill worker's DCP
  prefill_pp: A prefill worker's pipeline stages
  vs_output: Output tokens a second of the other GPU's best recipe
  deployment_output: Output tokens a second of the whole deployment
  output_per_given_gpu: The same for each GPU at hand, idle or not
  users_served: Users of all the replicas
  requests_asked_per_s: Requests a second that the users send
  ttft_for_prompt: The default limit on TTFT for this prompt
  ttft_limit: The longest mean TTFT; 0 for no limit
  ttft_by_prompt: 1 if no limit on TTFT was given
  quickest_s: The least that one user waits, if no layout meets the default limit; otherwise 0
