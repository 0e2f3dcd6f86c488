keywords:
  arch_model: 編集, インポート, Hugging Face, config.json, パラメーター数
  infer_step: メモリ不足, OOM, VRAM
  infer_serve: レイテンシ, 遅延, SGLang, vLLM, TensorRT-LLM
  infer_deploy: コスト, 価格, 料金, 費用, ユーザー数, SLO, SLA
  infer_precision: 量子化
  train_step: ファインチューニング, SFT, メモリ不足, OOM
  train_parallel: ファインチューニング, シャーディング, Megatron, torchtitan
  hw_compare: カスタム GPU, データシート
  hw_network: NCCL, nccl-tests, InfiniBand, インターコネクト
  profile_step: Nsight, nsys
  profile_trace: PyTorch profiler, プロファイラー, 遅い
