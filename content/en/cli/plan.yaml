command:
  plan: Find the layouts, schedules and concurrencies that meet a target, what they cost, and how to launch them. --layout, --prefill-mode and --chunk keep to the one named, and --concurrency to that many users.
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
