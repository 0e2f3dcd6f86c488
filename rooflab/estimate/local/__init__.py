"""`local`: what runs on a person's own machine under llama.cpp or MLX, and how fast."""
