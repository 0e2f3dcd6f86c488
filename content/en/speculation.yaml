input:
  drafter: Drafter
  spec_tokens: Drafts a step
  acceptance: Acceptance rate
  accept_length: Accepted length
  draft_layers: Drafter layers
  draft_hidden: Drafter hidden size
  spec_state: State of drafts
help:
  drafter: What guesses the next tokens for speculative decoding.
  spec_tokens: Tokens drafted for each sequence in a step.
  acceptance: The chance that a draft is accepted, given that those before it were. The default is an example.
  accept_length: Mean tokens emitted a step, the model's own included. 0 works it out from the acceptance rate.
  draft_layers: 0 is 1 for EAGLE-3, 16 for a draft model and 5 for a block drafter.
  draft_hidden: 0 is the model's, or at most 2,048 for a draft model.
  spec_state: Whether recurrent layers keep the state after every draft, or replay the accepted ones.
blank:
  accept_length: from the rate
  draft_layers: usual
  draft_hidden: usual
choice:
  drafter: {none: None, mtp: MTP, eagle3: EAGLE-3, draft_model: Draft model, block: Block drafter}
  spec_state: {keep: Keep each, replay: Replay}
no_effect:
  spec_tokens: Needs a drafter.
  acceptance: Needs a drafter, and no accepted length.
  accept_length: Needs a drafter.
  draft_layers: Needs a drafter other than MTP.
  draft_hidden: Needs a drafter other than MTP.
  spec_state: Needs a drafter and recurrent layers.
figure:
  draft_s: Draft
  verify_s: Verify
  commit_s: Commit
  accept_length: Accepted length
finding:
  accept_length_range: "accept_length {given} is out of reach: with spec_tokens {drafts}, a step emits from 1 to {most} {token|tokens}."
  no_drafter: No drafter is chosen, so the settings of speculative decoding have no effect.
  spec_running_limit: By default this engine runs at most {most} {request|requests} when it speculates. These figures assume that the limit is raised.
error:
  no_accept_length: it has spec_tokens but no accept_length, so its steps cannot be counted
  no_spec_tokens: it has an accept_length or a drafter, but no spec_tokens
term:
  drafts: Tokens drafted for each sequence in a step
  spec_tokens: Drafts a step, as set
  drafter: The drafter, by its place in the list
  acceptance: Chance that the next draft is accepted
  accept_length: Tokens that a sequence emits in a step
  spec_state: 1 if accepted tokens are replayed, 0 if every state is kept
  spec_max_running: The engine's default limit on requests when it speculates
  verified_tokens: A sequence's last token and its drafts
  cycle_s: "One speculative step: draft, verify and commit"
  draft_s: Time to draft
  verify_s: The model's step over the drafts
  commit_s: Time to settle on the accepted drafts
  accept_s: Finding each sequence's first rejected draft
  state_commit_s: Setting recurrent state to the last accepted token
  first_pass_s: The drafter's pass over all verified positions, without its head
  next_pass_s: The drafter's pass over one token a sequence, without its head
  drafter_graphs: Graphs that the drafter launches in a step
  drafter_layers_s: The drafter's layers
  drafter_head_s: The drafter's head, and its choice of tokens
  drafter_features_s: Projecting the model's hidden states for the drafter
  drafter_prefill_s: The drafter's pass over the prompt
  drafter_weights_bytes: The drafter's own weights on a GPU
  drafter_kv_bytes: The drafter's cache for one sequence
  kept_state_bytes: One sequence's recurrent state after each verified position
  draft_layers: The drafter's layers
  draft_hidden: The drafter's hidden size
  draft_vocab: Tokens that the drafter chooses among
  mtp_attention: The model's mean softmax-attention sublayer
  mtp_network: The model's mean expert sublayer, or else dense one
  layers_of_kind: The model's layers of this kind
  matmuls_s: Matrix products
  attention_core_s: Attention, without its projections
  small_kernels_s: Norms, rotary embedding and activation
  matmul_rows: Rows of the input
  matmul_in: Width of the input
  matmul_out: Width of the output
  spec_graph_size: The captured batch size that a verifying step runs at
