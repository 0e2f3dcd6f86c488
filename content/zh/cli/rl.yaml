command:
  rl: 估算一轮 RL 迭代，并找出最佳的 GPU 划分。
cli:
  rl:
    load: '{prompts} 个提示 × {samples} 次采样；提示 {prompt} token，回答平均 {mean}，最多 {cap}'
    pools: '{arrangement}：{rollout} 块 GPU 上 {replicas} 个副本；训练 {layout}，{trainer} 块'
    bottleneck: 瓶颈
    part: 部分
    extrapolated: 外推：rollout 或训练的单步没有类似的公开实测。
