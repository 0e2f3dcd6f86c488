"""llama.cpp and MLX: the same blocks, priced for people's own machines."""
