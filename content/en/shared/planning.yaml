input:
  min_speed: Min tokens/s per user
  max_ttft: Max TTFT, s
help:
  min_speed: The least tokens/s that each user must get. 0 means no target.
  max_ttft: The longest time to first token, in seconds, as a mean in the planner and at the percentile for a fleet. The default is 2, or 1 per 8K prompt tokens if that is more. 0 means no limit.
blank:
  max_ttft: auto
plan:
  price_list: Price list
  example_prices: Example prices
  link_prices: Prices of this link
  launch:
    both: One replica, for {engine}. The command is written from the engine's flags, and was not run.
    prefill: A prefill worker, for {engine}.
    decode: A decode worker, for {engine}.
  copy: Copy
  unknown: unknown
  ttft_limit: limit {value}
  no_limit: no limit
