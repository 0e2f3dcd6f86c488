rl_numerics:
  simulated: 模拟
  second_hand: 转引
  published: 他人报告的结果
  source: 来源
  use_gap: 把这个偏差代入公式
  borrowed: 部分算子或训练在此 GPU、引擎或模型上没有实测数据。
  format: {fp16: FP16, bf16: BF16, fp8: FP8, nvfp4: NVFP4, mxfp4: MXFP4, int4: INT4}
