# Other words by which the search finds a page, between commas. A page may have none.
keywords:
  arch_model: edit, import, Hugging Face, config.json, parameter count
  infer_step: out of memory, OOM, VRAM
  infer_serve: latency, SGLang, vLLM, TensorRT-LLM
  infer_deploy: cost, price, per dollar, cheaper, users, capacity, SLO, SLA
  infer_precision: quantisation, quantise
  train_step: fine-tune, fine-tuning, finetune, finetuning, SFT, out of memory, OOM
  train_parallel: fine-tune, fine-tuning, sharding, Megatron, torchtitan
  hw_compare: custom GPU, datasheet
  hw_network: NCCL, nccl-tests, InfiniBand, interconnect
  profile_step: Nsight, nsys
  profile_trace: PyTorch profiler, slow step
