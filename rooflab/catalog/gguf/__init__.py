"""GGUF, llama.cpp's file format: the types that a mix gives a model, and the model in a file."""
