train_step:
  title: 训练步
  answer: "{model} 在 {hardware} 上完成一个 {batch} × {seq} token 的{kind}步需要 {time}，MFU 为 {mfu}。除前向与反向 kernel 外，耗时最多的是{part}，占 {share}。"
  answer_ideal: "{model} 在 {hardware} 上完成一个 {batch} × {seq} token 的{kind}步至少需要 {time}，即 MFU {mfu}。除前向与反向 kernel 外，耗时最多的是{part}，占 {share}。"
  kind:
    full: 全参数微调
    lora: 低秩微调（LoRA）
  extra:
    recompute: 重计算
    communication: 暴露的通信
    bubble: 流水线气泡
    optimizer: 优化器
    host: 等待主机
  phases: 各阶段耗时
  phases_note: 各阶段之和即单步耗时。被掩盖的通信与它们并行，不增加耗时。
  busy_s: 全部通信
  exposed_s: 暴露部分
  micro_batches: 每步的微批数
  mfu: 模型算力利用率（MFU）
  half_square: 因果注意力按序列长度平方的一半计。torchtitan 的日志按整个平方计，因此其 MFU 更高。
  kernels_note: 平均流水级上一张 GPU 在整步中的工作量。集合通信只计暴露的时间。点击任一数字可查看公式。
  over_seq: 吞吐随序列长度的变化
  over_micro_batch: 吞吐随微批大小的变化
  seq_note: 使用当前布局和微批。点击某点即可跳转，并保持布局。
  micro_batch_note: 使用当前布局和序列长度。全局批未指定时会按需增大。
  shares_seq: 耗时构成随序列长度的变化
  shares_micro_batch: 耗时构成随微批大小的变化
  grid: 每卡 token/s：序列长度 × 微批大小
  grid_note: 使用当前布局。速率下方是所用的重计算方式。点击单元格即可跳转。
  too_large: 放不下
  kernel:
    prefill_attention: 注意力
    sparse_prefill: 稀疏注意力
    prefill_index: 索引器打分
    prefill_top_k: Top-k 选择
  effect:
    accounting: 归一化、量化、损失，以及注意力重算的分数
    experts_touched: 按期望命中的专家计，而不只是必然命中的
    serialisation: kernel 依次执行，而非彼此并行
    launch: 每个 kernel 至少 1 µs，集合通信的每一跳也有延迟
    efficiency: 真实 kernel 达不到 roofline，通信重叠也有代价
    imbalance: 整步要等最慢的流水级和最满的专家 rank
    engine_overhead: kernel 之间的间隙，以及等待路由计数
unchanged:
  same_recompute: 两种选择在这里得到相同的重计算方式。
  same_overlap: 两种选择在该框架下得到相同的 TP 通信重叠。
  only_logits: 损失分块只减少 logits 占用的显存。
  only_modeled: 功率上限、软件落后月数和路由偏斜只在建模口径下起作用。
