input:
  gpus: GPU 数
help:
  gpus: 可用的 GPU 数量。
