input:
  gpus: "GPU 数"
help:
  gpus: "使える GPU の数。"
