term:
  drafts: Draft tokens per sequence per step
  spec_tokens: Draft tokens per step, as set
  drafter: The drafter, by its place in the list
  acceptance: Chance that the next draft is accepted
  accept_length: Tokens that a sequence emits in a step
  spec_state: 1 if accepted tokens are replayed, 0 if every state is kept
  spec_max_running: The engine's default max running requests with speculative decoding
  verified_tokens: A sequence's last token and its draft tokens
  cycle_s: "One speculative step: draft, verify and commit"
  draft_s: Time to draft
  verify_s: The target model's step over the draft tokens
  commit_s: Time to commit the accepted draft tokens
  accept_s: Finding each sequence's first rejected draft
  state_commit_s: Setting recurrent state to the last accepted token
  first_pass_s: The drafter's pass over all verified positions, without its head
  next_pass_s: The drafter's pass over one token per sequence, without its head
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
  matmuls_s: Matrix multiplications
  attention_core_s: Attention, without its projections
  small_kernels_s: Norms, rotary embedding and activation
  matmul_rows: Rows of the input
  matmul_in: Width of the input
  matmul_out: Width of the output
  spec_graph_size: The captured batch size that a verifying step runs at
