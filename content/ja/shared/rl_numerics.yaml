rl_numerics:
  simulated: "シミュレーション"
  second_hand: "二次情報"
  published: "他の報告"
  source: "出典"
  use_gap: "このずれを計算式に使う"
  borrowed: "一部のカーネルまたはトレーナーには、この GPU、エンジン、またはモデルでの測定値がありません。"
  format:
    fp16: "FP16"
    bf16: "BF16"
    fp8: "FP8"
    nvfp4: "NVFP4"
    mxfp4: "MXFP4"
    int4: "INT4"
