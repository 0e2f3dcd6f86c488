chart:
  roofline: Roofline
  intensity: 计算强度，FLOP/字节
  rate: 达到的 FLOP/s
  ridge: 拐点 {value}
  module: 整个模块
  batch: Batch（序列数）
  context: 上下文（token）
  chosen: 当前设置，精确值
  share: 占单步的比例
  by_class: 各类 kernel 的耗时
class_in_text:
  attention: 注意力核心
  linear_attention: 线性注意力
  indexer: 索引器
  projection: 注意力投影
  experts: 路由专家
  mlp: 稠密 MLP
  residual: 归一化与残差
  embedding: 嵌入与输出头
  communication: 通信
  overhead: 引擎开销
effect_note:
  accounting: 理想口径中被融合掉的归一化、激活和缓冲区
  experts_touched: 期望命中的专家，而不只是必然命中的
  serialisation: 旁路依次执行，而不与主路径并行
  launch: 每个 kernel 至少 1 µs，外加集合通信的每一跳
  efficiency: 真实 kernel 达不到自己的 Roofline
  imbalance: 整步要等负载最重的 rank
  engine_overhead: Graph 补齐、kernel 间隙和调度
answer:
  decode: 在 batch {batch}、上下文 {context} 下，{model} 在 {hardware} 上的一步 decode 耗时 {time}。
  prefill: "{model} 在 {hardware} 上 prefill {batch} × {context} 个 token 耗时 {time}。"
  ideal_decode: 在 batch {batch}、上下文 {context} 下，{model} 在 {hardware} 上的一步 decode 不可能快于 {time}。
  ideal_prefill: "{model} 在 {hardware} 上 prefill {batch} × {context} 个 token 不可能快于 {time}。"
  why: 瓶颈是{bound}，最大的一项是{part}，占 {share}。
  chunks: "{count} 块"
  prompt_tokens: 输入 token
  output_tokens: 输出 token
  fits_in: 放得下，容量 {capacity}
  exceeds: 放不下，容量 {capacity}
  unfit_batch: 需要 {used}，而每卡只有 {capacity}。上下文为 {context} 时 batch 最大为 {max_batch}；batch 为 {batch} 时上下文最长为 {max_context}。
  unfit_weights: 仅权重就占每卡 {capacity} 中的 {weights}，无论 batch 和上下文多小都不够。请换用更多 GPU 的并行方式，或更窄的格式。
facts:
  layers: 层数
  blocks: 模块
  peak: "{format} 稠密峰值"
  bandwidth: 显存带宽
  capacity: 显存
  ridge: BF16 拐点
  scale_up: 卡间互联（单向）
  nic: 网络（单向）
  none: 无
  assumed: 假定值，没有来源给出。
overview:
  title: 概览
  question: 这个模型在这块 GPU 上跑一步要多久？为什么？
  roofline_note: 每个菱形是一整个注意力或 MLP 模块。在拐点左侧，速度由显存带宽决定。
  to_step: 逐个 kernel 查看 →
  model: 模型
  gpu: GPU
infer_step:
  title: 单步推理
  roofline_note: 每个圆点是一个 kernel，大小表示耗时。点选可查看公式。
  waterfall_note: 每一条都在下界之上加入一种现实因素。
  by_resource: 各资源的耗时
  memory: 最满那块 GPU 的显存
  kernels: Kernel
  kernels_note: 单卡上某个 kernel 所有调用的总量。点选任意数字可查看公式。
  over_batch: 单步耗时随 batch 的变化
  over_context: 单步耗时随上下文的变化
  batch_note: 圆点是实际算过的 batch。两点之间，graph 与 tile 的补齐会形成小台阶。
  context_note: 取当前的 batch。点选曲线可跳到该处。
  shares_batch: 耗时构成随 batch 的变化
  shares_context: 耗时构成随上下文的变化
  intensity: FLOP/B
hw_compare:
  title: GPU 对比
  faster: 运行 {model} 时，{a} 的速度是 {b} 的 {ratio}。
  setting: 两者都使用 {layout}，batch {batch}，上下文 {context}。
  same: 请在“对比对象”中选另一块 GPU。
  impossible: "{gpu} 无法运行 {layout}。{why}"
  unfit_on: "{gpu} 的显存放不下此设置，其耗时只是假想值。"
  speedup: 加速比
  of_over: "{a} 相对 {b}"
  bound_by: 瓶颈是{bound}
  bandwidth_ratio: 带宽之比
  compute_ratio: BF16 峰值之比 {ratio}
  map: 加速比随 batch 和上下文的变化
  map_note: 蓝色表示所选 GPU 更快，橙色表示对比对象更快。点选格子可跳到该设置。
  break_even: 持平线
  unfit: 至少一方放不下
  datasheets: 规格
  table: 每个模型在每块 GPU 上
  table_note: 每格采用当前设置下自动选择的并行方式，标在数字下方。同一行中越蓝越好；带删除线的数字用任何并行方式都放不下。
appendix_method:
  title: 方法
