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
