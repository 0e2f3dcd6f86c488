"""`rooflab train`: one training step, and the search for its layout."""
