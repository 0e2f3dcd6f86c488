"""MoE route traces: which experts each token chose, and whether they were in the cache."""
