input:
  gpus: GPUs
help:
  gpus: How many GPUs there are.
