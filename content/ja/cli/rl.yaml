command:
  rl: "RL の 1 イテレーションを見積もり、GPU の最適な配分を求めます。"
cli:
  rl:
    load: "{prompts} プロンプト × {samples} サンプル、プロンプト長 {prompt} トークン、応答長は平均 {mean}、最大 {cap}"
    pools: "{arrangement}：{rollout} GPU に {replicas} レプリカ、{trainer} GPU にトレーナー {layout}"
    bottleneck: "ボトルネック"
    part: "内訳"
    extrapolated: "外挿：ロールアウトまたはトレーナーのステップに、類似の公表結果がありません。"
