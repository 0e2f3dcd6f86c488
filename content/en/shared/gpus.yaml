input:
  gpus: GPUs
help:
  gpus: The number of GPUs available.
