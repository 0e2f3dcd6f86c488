keywords:
  arch_model: 编辑, 导入, Hugging Face, config.json, 参数量
  infer_step: 显存不足, OOM, VRAM
  infer_serve: 延迟, 时延, 首字延迟, SGLang, vLLM, TensorRT-LLM
  infer_deploy: 成本, 价格, 性价比, 用户数, 容量, SLO, SLA
  infer_precision: 量化
  train_step: 微调, SFT, 显存不足, OOM
  train_parallel: 微调, 切分, Megatron, torchtitan
  hw_compare: 自定义 GPU, 显卡, 规格
  hw_network: NCCL, nccl-tests, InfiniBand, 互联
  profile_step: Nsight, nsys
  profile_trace: PyTorch profiler, 性能分析, 慢
