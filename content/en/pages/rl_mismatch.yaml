input:
  logprob_gap: Gap a token
  ratio_cap: Cap on the ratio
  geometric_band: Geometric-mean band
  router_noise: Router noise
  expert_ids: Replayed expert ids
help:
  logprob_gap: The standard deviation of the trainer's log-probability minus the rollout's. The default is a published figure, listed below.
  ratio_cap: Truncation caps a ratio here. Masking drops one above it, or below its inverse.
  geometric_band: How far the geometric mean of a response's token ratios may stray from 1.
  router_noise: The noise in a router's scores, over their spread. The default is assumed; it flips about as many routers as were reported.
  expert_ids: Packed ids take one byte for up to 256 experts, and two for more.
choice:
  expert_ids: {int32: INT32, packed: Packed}
no_effect:
  router_noise: This model has no router.
  expert_ids: This model has no router.
  prompts: This model has no routing to replay.
  samples: This model has no routing to replay.
  prompt_tokens: This model has no routing to replay.
rl_mismatch:
  title: Train/inference mismatch
  answer: "Over {length} {token|tokens}, a gap of {gap} a token gives the median response an importance ratio of {median}, and leaves {plain} of the batch effective. Truncating the ratios at {cap} leaves {truncated}."
  basis: The formulas take tokens' gaps as independent and normal. Real gaps have heavy tails and come in runs.
  no_router: This model has no router, so nothing flips and nothing is replayed.
  drawn: Simulated
  here: Your setting
  cap: Cap and its inverse
  length: Response tokens
  ratio_axis: Trainer's probability over the rollout's
  flipped: Share with a changed choice
  checked_router: Formula, top {top_k} of {experts}
  growth: A token's gap grows into the response's ratio
  growth_note: The mean ratio stays 1, but ever rarer responses carry it.
  effective: What a correction leaves of the batch
  effective_note: Effective sample size over the number of responses.
  corrections: What truncation and masking keep
  corrections_note: The first two rows count tokens, and the rest responses. A mean weight under 1 is the bias that a correction accepts.
  orders: The order of a sum
  orders_note: A 64 × 1,024 × 128 matmul, accumulated in FP32. The share of outputs that differ, and their RMS gap over the RMS output.
  gaps: Where the gap comes from
  gaps_note: The gap a token in a random network of 4 layers and 128 tokens, not in the chosen model. As an MoE it picks 8 of 32 experts, and a few flips make most of a 16-bit gap. Press a gap to put it in the formulas.
  flips: Routers flip
  flips_note: Normal scores and independent layers. The dots are 2,048 drawn routers.
  replay: What routing replay costs
  replay_note: The rollout records each token's experts, the prompt's too, and the trainer uses the same.
  check: The formulas against the experiment
  check_note: 2,048 responses drawn from the small network's FP8 gaps; the cap is 2.
  quantile: {high: 95th percentile, median: Median, low: 5th percentile}
  correction:
    token_truncated: Truncate tokens
    token_masked: Mask tokens
    uncorrected: Plain ratios
    truncated: Truncate responses
    masked: Mask responses
    geometric: Mask by geometric mean
  column:
    kept: Untouched
    weight: Mean weight
    effective: Effective share
    differing: "{format} differ"
    gap: "{format} gap"
    dense: Dense
    moe: MoE
    replayed: MoE, routing replayed
    flips: Routers flipped
    as_gap: As a gap
  order:
    split_k: Split-K in 8, merged in FP32
    tensor_parallel: 8 ranks in a 16-bit ring
    ring_start: That ring, begun at another rank
    one_rounding: For scale, one rounding
  cause:
    fp16: Order of sums, in FP16
    bf16: Order of sums, in BF16
    fp8: FP8 rollout, BF16 trainer
    nvfp4: NVFP4 rollout, BF16 trainer
    mxfp4: MXFP4 rollout, BF16 trainer
    int4: INT4 rollout, BF16 trainer
  row:
    token_kl: KL a token
    sequence_gap: Gap a response
    median_ratio: Median ratio
    low_ratio: 5th percentile
    high_ratio: 95th percentile
    effective_share: Effective share, plain ratios
    half_length: Length that halves the batch
    routers: Routers a token passes
    router_flips: Routers that flip
    token_flips: Tokens with some flip
    replay_bytes_per_token: Replay a token
    replay_bytes_per_response: Replay a response
    replay_bytes: Routing replay an iteration
    kv_bytes_per_token: For scale, KV cache a token
  detail:
    sequence_gap: KL {kl} a token
    median_ratio: 90% lie from {low} to {high}
    effective_share: Half is left at {length} {token|tokens}
    replay_bytes: "{each} a token"
  reported:
    isoexec: "Qwen3.5-35B-A3B on vLLM and Megatron: the absolute gap has a mean of {mean} and a standard deviation of {gap}. With shared kernels the latter is {matched}."
    r3_gap: "Qwen3-30B-A3B: KL {moe}, against {dense} for a dense model and {replayed} with routing replay. The gap is √(2 KL)."
    r3_flips: "Qwen3-30B-A3B: about {routers} of routers flip, and {tokens} of tokens in some layer. Replay takes under {cost} of the rollout's time."
    verl: "Usual settings: a cap of {token} on tokens or {sequence} on responses, a geometric band of {band}, and a veto on a response with any ratio under {veto}."
term:
  token_kl: The KL divergence of a token, from the rollout to the trainer
  sequence_gap: The standard deviation of a response's log ratio
  log_median_ratio: The logarithm of the median response's ratio
  bound_score: Standard deviations from the mean log ratio to the bound
  mean_weight: The mean weight after the correction
  mean_square_weight: The mean of that weight's square
  capped_share: The share of ratios above the cap
  unmasked_share: The share of ratios within the bounds
  log_cap: The logarithm of the cap
  log_band: The bound that the band puts on a response's log ratio
  chosen_share: The share of experts that a router picks
  cut_score: The score between the last expert picked and the next
  expected_swaps: Pairs of experts that the noise swaps across that cut
  flip_share: The chance that a router's choice changes
  routers: Layers with a router
  expert_id_bytes: Bytes of one expert's id
  replay_bytes_per_token: One token's experts in every layer
  replay_bytes_per_response: Those of a prompt and its response
