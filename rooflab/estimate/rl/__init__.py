"""`rooflab rl`: one iteration, and the search for its split of GPUs."""
