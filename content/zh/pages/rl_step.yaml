rl_step:
  title: 一轮 RL 迭代
  answer: '{model} 在 {hardware} 上的一轮迭代需要 {time}，耗时最长的是 {bottleneck}。最后十分之一的回答占 rollout 的 {tail}。'
  answer_ideal: 按理想步时，{model} 在 {hardware} 上的一轮迭代需要 {time}，耗时最长的是 {bottleneck}。最后十分之一的回答占 rollout 的 {tail}。
  fitted: 由拟合过的推理服务、训练和网络模型组合而成。整轮迭代尚未与实测对比。
  borrowed: Rollout 或训练的单步没有相近的公开实测。
  idle_detail: 等待另一组 GPU 或最慢的副本
  rate_detail: 每轮迭代 {tokens} token
  best_split: 最佳划分
  best_tile: 最佳划分（rollout + 训练）
  best_detail: '{schedule}：{time}'
  no_split: 这些 GPU 的任何划分都放不下。
  timeline: 时间线
  lane:
    rollout: Rollout：{gpus} 块 GPU，{replicas} × {layout}
    trainer: 训练：{gpus} 块 GPU，{layout}
  lane_note:
    colocated: 两条泳道是同一批 GPU，轮流工作。
    separate: 斜线部分为空闲。
  span:
    prefill: 预填充
    decode: 解码（至完成 90%）
    tail: 解码（长尾）
    offload: 卸载、重载
    logprob: 对数概率
    train: 训练
    sync: 权重同步
  arrangements: 同样的工作，不同的安排
  arrangements_note: 两组 GPU 分开时取最佳划分。落后一步时，训练用的回答来自上一轮的权重。
  drain: 批次逐渐排空
  drain_note: 最慢副本上正在生成的回答数。批次再小，每步也要读取权重。
  splits: 划分 GPU
  splits_note: 分离的两个资源池；未指定布局时各用最快的布局。同步时一次迭代是两端耗时之和，落后一步时取较大者。
  axis:
    time: Rollout 开始后的时间（秒）
    batch: 运行中的回答数
    seconds: 秒
  chart:
    batch: 运行中
    stage: '{batch} 个回答，上下文 {context} token：每 token {step}'
  work: 工作量
  packed: 一次训练更新
  packed_value: '{batch} 条序列 × {seq} token'
  trainer_memory: 达到上限时每 GPU 的训练显存
  replica_responses: 每副本的回答数
  replica_seats: 其缓存可容纳的回答数
  reproduce: 核对各部分
  reproduce_note: 每一部分都是另一条命令的结果。解码时间是各阶段步数 × 解码步时之和。
  column:
    part: 部分
    command: 命令
    count: 次数
    each: 每次
