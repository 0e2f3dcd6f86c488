input:
  drafter: Drafter
  spec_tokens: Draft tokens
  acceptance: Acceptance rate
  accept_length: Accepted length
  draft_layers: Drafter layers
  draft_hidden: Drafter hidden size
  spec_state: Draft state
help:
  drafter: The model or head that proposes tokens for speculative decoding.
  spec_tokens: Draft tokens per sequence per step.
  acceptance: The chance that a draft token is accepted, given that those before it were. The default is only an example.
  accept_length: Mean tokens emitted per step, including the bonus token. 0 derives it from the acceptance rate.
  draft_layers: 0 uses 1 for EAGLE-3, 16 for a draft model and 5 for a block drafter.
  draft_hidden: 0 uses the target model's hidden size, capped at 2,048 for a draft model.
  spec_state: Whether recurrent layers keep their state after every draft token, or replay the accepted tokens.
blank:
  accept_length: from rate
  draft_layers: default
  draft_hidden: default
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
  accept_length_range: "accept_length {given} is out of range: with spec_tokens {drafts}, a step emits from 1 to {most} {token|tokens}."
  no_drafter: No drafter is chosen, so the settings of speculative decoding have no effect.
  spec_running_limit: By default this engine runs at most {most} {request|requests} with speculative decoding. These figures assume that the limit is raised.
