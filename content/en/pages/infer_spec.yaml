infer_spec:
  title: Speculative decoding
  pays: With {drafter} drafting {drafts} ahead, {model} on {hardware} emits a token every {time} instead of {plain}, at batch {batch} and context {context}. That is {gain} the speed.
  loses: With {drafter} drafting {drafts} ahead, {model} on {hardware} emits a token every {time} instead of {plain}, at batch {batch} and context {context}. That is {gain} the speed, so it does not pay.
  in_text: {mtp: MTP, eagle3: EAGLE-3, draft_model: a draft model, block: a block drafter}
  figure:
    gain: Gain over plain decoding
    best_depth: Best number of drafts
    break_even_batch: First stops paying at batch
    break_even_length: Length needed to pay
    cycle_s: Speculative step
    token_s: Time a token
    plain_step_s: Plain step
    step_s: The model's step
    experts_touched: A layer's experts touched, if routed evenly
    drafter_weights_bytes: Drafter's weights
    drafter_kv_bytes: Drafter's KV
    kept_state_bytes: State kept for drafts
  needs: pays above a length of {value}
  at_rate: tokens a step, at {rate} acceptance
  gains: it gains {value}
  never: Never
  resumes: pays again by batch {batch}
  fits_up_to: among those that fit, up to {batch}
  assumed: The acceptance rate and the drafter's shape are assumptions; set your own.
  no_drafter: No drafter is chosen, so this page shows MTP. Choosing one also applies it to the serving pages.
  unfit: With the drafter, this batch does not fit in memory.
  no_stalls: These are decode steps alone, with no stalls for prefills.
  open_serve: See it in a benchmark
  even: No gain
  expected: At this acceptance rate
  reported: Reported, various models
  plain: Plain
  speculating: Speculating
  gain_there: Gain there
  gain_by_batch: Gain over batch
  gain_by_batch_note: Drafts are nearly free while the step waits for weights that it reads anyway, or for the host once a batch is too large for a CUDA graph.
  gain_by_depth: Gain over the number of drafts
  gain_by_depth_note: At this batch and acceptance rate. Select a point to go there.
  length_by_depth: Accepted length over the number of drafts
  length_by_depth_note: It levels off while the cost goes on rising. Speculation pays until the lines cross.
  cost_by_depth: What a speculative step costs
  cost_by_depth_note: Against the plain step, which emits one token.
  bases: On each basis
  work: What speculating adds
  drafters: Drafters compared
  drafters_note: All at the same acceptance rate, which real drafters do not share. MTP is priced whether or not the checkpoint ships it.
  published: Published accepted lengths
  published_note: They depend on the text as much as on the drafter. Trying one keeps your model and GPU.
  text: Text
  use: Try it
  task: {mean: Mean of the run, code: Code, role_play: Role-play, creative: Creative writing, gsm8k: GSM8K, mt_bench: MT-Bench}
term:
  plain_step_s: A decode step with no drafts
  spec_token_s: A speculative step's time for each token emitted
