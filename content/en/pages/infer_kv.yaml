input:
  sessions: Sessions
  session_turns: Turns a session
  first_prompt: First prompt
  turn_tokens: New input a turn
  pauses: Pauses
  host_ratio: Host, × HBM
  remote_gb: Remote, GB
  reply_tokens: Reply a turn
  shared_prefix: Shared prefix
  state_interval: State saved every
  host_gb_s: Host link, GB/s
help:
  sessions: Sessions open at once over the whole deployment. One that ends is replaced.
  turn_tokens: Tokens that a tool or a person adds before each later turn.
  pauses: How the time between turns varies. The long tail is that of published coding traces.
  host_ratio: Host memory for the cache, as a multiple of the GPU's pool. 0 is none.
  remote_gb: A store that the whole deployment shares. 0 is none.
  shared_prefix: Tokens at the start of the first prompt that all sessions have in common.
  state_interval: Reply tokens between saved copies of recurrent state. 0 saves it only at the prompt's end.
  host_gb_s: One way, for each GPU. Blank is its PCIe link. A Grace CPU's link is faster.
blank:
  host_gb_s: PCIe
no_effect:
  state_interval: This model has no recurrent state.
choice:
  pauses:
    agent: Long tail, as agents
    exponential: Exponential
    equal: All equal
finding:
  session_too_long: One session of {context} {token|tokens} does not fit beside the weights and the engine's reserve.
  shared_prefix_cut: The shared prefix must be shorter than the first prompt, so it is taken as {most} {token|tokens}.
  host_no_larger: The host tier also holds what is in HBM, so it adds hits only when it is larger.
  state_redone: Recurrent state resumes only where it was saved, so each hit runs the last {tokens} {token|tokens} of the reply again.
  equal_pauses: With equal pauses the hit rate is a cliff. Near its edge the formula can be far off.
  few_sessions: The hit rate's formula averages over many sessions. With under 32 a rank, or room for under 8, it is rougher.
infer_kv:
  title: KV cache
  no_room: "Beside the weights and the engine's reserve there is no room for one session of {context} {token|tokens}, so there is no hit rate or TTFT to give."
  answer: With {turns}-turn sessions, {sessions} at a time, {model} on {hardware} finds {hits} of its prompt tokens cached, {hbm} in HBM. The last turn's first token takes {mean} on average, against {miss} after a miss.
  at_best: '{value} if nothing is evicted'
  on_turn: Turn {turn}, on an idle server
  of_pool: of a pool of {value}
  hits: Hit rate against sessions
  hits_note: Stacked by the tier that serves the tokens. The same on every basis.
  best: Nothing evicted
  of_tokens: Share of prompt tokens
  turns: Time to first token by turn
  turns_note: By where the turn finds its prefix. Modeled times include tokenising the whole prompt, but no queue.
  turn: Turn
  tiers: The tiers
  tiers_note: HBM, host and links are one GPU's. The remote store is the whole deployment's, and keeps one copy of what TP ranks repeat.
  restore: Load or recompute
  restore_note: The time to get a prefix back onto the GPUs.
  prefix: Prefix tokens
  growth: Cache against context
  growth_note: One sequence in the chosen formats, before any sharding.
  per_sequence: Bytes a sequence
  layers: Bytes by layer type and precision
  layers_note: One session at its end, {context} {token|tokens}, in each KV format, with scales and before any sharding. Recurrent state has its own format.
  total: Whole model
  published: Published results
  reported: reported
  tier:
    hbm: HBM
    host: Host memory
    remote: Remote store
    miss: Computed
    mean: Mean at these hit rates
  part:
    growing: Layers that keep every token
    window: Window layers
    state: Recurrent state
  reuse:
    title: Reusable
    growing: At any prefix
    window: With its last window
    state: At a saved state
  figure:
    hit_rate: Prefix hit rate
    best_hit_rate: Hit rate if nothing is evicted
    ttft_s: Mean TTFT
    miss_ttft_s: TTFT after a miss
    session_bytes: A whole session, a GPU
    pool_bytes: Cache pool a GPU
    capacity: Capacity
    rate: Link
    turn_share: Returning turns
    token_share: Prompt tokens
    last_ttft_s: TTFT, last turn
    per_token: A token, as chosen
    cache_bytes: Cache of one session
term:
  turn_number: The turn, from 1
  longer_pauses: Share of pauses that outlast the lifetime
  resident_share: Share of paused sessions that are still cached
  lifetime_so_far: The lifetime before this step of Newton's method
  cache_lifetime: How long the tier keeps an unused entry, in mean pauses
  growing_bytes: Cache of the layers that keep every token
  window_bytes: Cache of the window layers
  growth_per_turn: Tokens that a turn adds to the context
  last_context: A session's tokens at its end
  mean_paused_context: Mean tokens of a session that will return
  pool_bytes: Memory left for the cache on the fullest GPU
  session_bytes: One GPU's part of a session at its end
  shared_tokens: Tokens of the shared prefix that stay cached
  redone_tokens: Reply tokens after the last saved state
  sessions_per_rank: Sessions on one attention-DP rank
  shared_prefix_bytes: The shared prefix, stored once
  tier_bytes: The tier's room for sessions
  paused_bytes: All sessions that will return
  finished_bytes: Sessions that end during one mean pause
  found_in_hbm: Share of returning turns found in HBM
  found_by_host: Share found in HBM or host memory
  found_by_remote: Share found in any tier
  mean_turn_prompt: Mean prompt length over the turns
  shared_share: Share of prompt tokens in the shared prefix
  own_share: Share of prompt tokens that a session can reuse from its last turn
  prefix_hit_rate: Share of prompt tokens that are not computed
  copy_efficiency: Share of the link's rate that copies reach; reported for PCIe, assumed for a NIC
  loaded_bytes: Bytes that one GPU loads
  tier_rate: One GPU's link to the tier, one way
  prefix_load_s: Loading the prefix
  turn_prompt: This turn's prompt length
  reused_tokens: Tokens that a hit reuses
  new_tokens_s: Prefill of the tokens after the cached prefix
  recompute_prefix_s: Prefill of everything after the shared prefix
  hbm_ttft_s: TTFT with the prefix in HBM
  host_ttft_s: TTFT with the prefix in host memory
  remote_ttft_s: TTFT with the prefix in the remote store
  miss_ttft_s: TTFT after a miss
  turn_share: Share of returning turns served this way
