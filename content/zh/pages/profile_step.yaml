input:
  dp_imbalance: DP 不均衡度
  ep_imbalance: EP 不均衡度
  gpu_rank: 查看的 GPU
  measured_ms: 实测单步耗时（ms）
help:
  dp_imbalance: 最忙的注意力 rank 的序列数与平均值之比。总 batch 不变。
  ep_imbalance: 最热 rank 的专家分到的 token 数与平均值之比，按多步平均。建模口径还会叠加随机波动。
  gpu_rank: 要拆分哪张 GPU 的 trace，从 0 起。最后一张最忙。
  measured_ms: 例如 12.5、12.5 ms 或 850us。
blank:
  gpu_rank: "0"
  measured_ms: 12.5 或 850us
no_effect:
  dp_imbalance: 需要带注意力 DP 的并行方式。
  ep_imbalance: 需要带 EP 的并行方式。
  gpu_rank: 每个流水级只有一张 GPU。
profile_step:
  title: Trace 中的一步
  answer_decode: "{model} 在 {hardware} 上的一步 decode 耗时 {time}。GPU {rank} 的 trace 中，计算占 {compute}，通信占 {communication}，空闲占 {idle}。"
  answer_prefill: "{model} 在 {hardware} 上的这次 prefill 耗时 {time}。GPU {rank} 的 trace 中，计算占 {compute}，通信占 {communication}，空闲占 {idle}。"
  answer_waiting: 等待更忙的 rank 看起来像通信，占整步的 {share}。
  balanced: 两项不均衡度均为 1 时 {value}
  unfit: 最忙的 rank 显存放不下。
  activity: {compute: 计算, communication: 通信, idle: 空闲}
  means:
    compute: "{share} · 集合通信以外的 kernel"
    communication: "{share} · 集合通信，含等待"
    idle: "{share} · 没有 kernel 在运行"
  yours: 你的实测落在哪里？
  your_step: 你的实测
  measured: 实测
  over: "你的实测 ÷ {basis}"
  whisker: 误差线是建模值的 80% 区间：{low} – {high}。
  ratios: 倍数是你的实测与各估算之比。
  type_decode: 请输入关闭 profiler 时一步 decode 的耗时，从本步开始到下一步开始。
  type_prefill: 请输入关闭 profiler 时整个 batch 的 prefill 耗时，包含所有 chunk。
  verdict:
    below_ideal: "{time} 低于理想值 {ideal}，这个配置不可能这么快。"
    below_operator: "{time} 介于理想值和逐算子估算之间。"
    below_range: "{time} 高于逐算子估算，低于建模区间。"
    in_range: "{time} 在建模区间之内。"
    above_range: "{time} 高于建模区间。"
  suggests:
    below_ideal: 要么这里的设置与实际运行不同，要么计时漏掉了工作。请核对单位、batch、上下文、精度、并行方式和不均衡度。不等待 GPU 的计时器只量到下发时间；投机解码和前缀缓存会省掉一部分工作。
    below_operator: 这需要大量融合与重叠，很少见。请核对 batch 和上下文是否与实际一致；若一致，kernel 已没有多少优化空间。
    below_range: 你的系统比拟合所用的大多数运行都快。进一步的收益主要来自少搬运字节，或换一种并行方式。
    in_range: 看不出异常。想再快一些，可从下面最大的类别入手。
    above_range: 先在 trace 中找空闲（没开 CUDA graph、CPU 太慢），再找过长的集合通信（某个 rank 太忙、链路太慢），最后找个别慢 kernel。压测的 TPOT 还包含等待 prefill 的停顿，所以比一步更长。
  categories: 按类别的耗时
  categories_note: 集合通信计入产生其数据的模块。“其他”包括归一化、嵌入、输出头和 kernel 间隙。
  absent: 这一步没有：{names}
  gpu: GPU {rank}
  ranks: 同一步在各张 GPU 上
  ranks_note: 多出的负载落在最后一张 GPU 上，其余的都在等它。选一张 GPU 可在上方查看它的拆分；点击色条可查看公式。
  part:
    compute: 计算
    transfer: 通信
    dp_wait_s: 等待序列最多的 rank
    ep_wait_s: 等待最满的专家
    idle: 空闲
  column:
    time: 耗时
    share: 占整步
    waiting: 等待
    sequences: 序列数
    expert_load: 专家负载
    each: 每次启动
    added: 增加
  imbalance: 真实部署中的不均衡
  tracing: 常开 trace 的开销
  tracing_note: 每次启动按 NVIDIA GPU 上每个 CUDA graph 节点的公开开销计价。引擎会融合或拆分一些 kernel，所以只能当作量级参考。
  launches: 这一步约有 {count} 次 kernel 启动。
  method: {cupti: 传统 CUPTI, hes: HES（仅 Blackwell）}
  report:
    waiting: Prefill 有近 {lost} 的时间耗在等待上。同一形状下，各层 MoE 耗时从 {low} 到 {high} ms 不等。
    delayed_prefills: 推迟 prefill 后，各 rank 的平均 token 数从最忙 rank 的 {before} 升到 {after}，相当于 DP 不均衡度从 {knob_before} 降到 {knob_after}。吞吐达到 {gain}。
    rebalanced_experts: 重排专家使 prefill（EP32）加速 {prefill}，decode（EP72）加速 {decode}。Prefill 每节点达到 {reached} token/s，模拟完全均衡时为 {perfect}。
    small_model: 并发为 1 时每步 decode 增加 {alone} µs；并发为 {concurrency} 时增加 {batched} µs（不到 1%）。
    agent_load: 在 agent 负载下，TTFT 中位数从 {ttft} 变为 {traced_ttft} ms，输入吞吐从 {rate} 变为 {traced_rate} token/s。
  capture: 采集 trace
  capture_note: 设置 MODEL，加上你平时的参数，再发送稳定的负载。各引擎的命令记录约十步。命令依据所列版本整理，未在 GPU 上运行过。
  onward: 把 trace 与估算逐类对照
  stage:
    start: 启动。
    trigger: 负载稳定后，在另一个终端运行。
    export: 报告写完后导出。
  try_layout: 试试 {layout}，各 rank 可以不均衡
  tool:
    torch: PyTorch profiler：kernel 时间线，每个 rank 一个文件。
    nsys: Nsight Systems：CPU 与 GPU 的时间线。不加 --cuda-graph-trace=node 时，整个 graph 只显示为一块。
    ncu: 名字匹配 KERNEL 的 kernel 的硬件计数器。每个 kernel 会重放多次，所以请用单卡，耗时以时间线为准。
finding:
  whole_sequences: 序列不可拆分：最忙的 rank 分到 {batch} 条中的 {busiest} 条，DP 不均衡度为 {ratio}。
  most_expert_load: 在这个模型和并行方式下，一个 rank 的专家最多分到平均值的 {most} 倍，已按此计算。
  last_rank: 一个流水级的最后一张 GPU 编号为 {rank}，这里显示的是它。
  ranks_never_meet: 没有专家时，DP 各 rank 互不等待。较闲的 rank 省下的时间计入“步间”。
  split_over_stages: 这里的拆分跟随一个 micro-batch 走完所有流水级。单张 GPU 的 trace 只有自己那一级，每个 micro-batch 一次。
  drafting_whole: 这一步包含起草器。起草连同其通信和间隙都算作计算，也不计入启动次数。
term:
  in_moe: MoE
  in_attention: 注意力
  in_projections: 注意力投影
  in_indexer: 索引器
  in_mhc: mHC 与残差混合
  in_linear_attention: 线性注意力
  in_dense_mlp: 稠密 MLP
  in_drafting: 起草
  in_other: 其他
  in_moe_wait: MoE 内等待
  in_between_steps: 步间
  shown_rank: 被拆分 trace 的 GPU
  dp_rank: 它的注意力 DP rank
  busiest_sequences: 最忙 rank 的序列数
  own_sequences: 本 rank 的序列数
  hot_expert_load: 最热 rank 的专家分到的 token 数与平均值之比
  own_expert_load: 本 rank 的专家分到的 token 数与平均值之比
  even_experts_s: 负载均匀时路由专家的耗时
  fullest_experts_s: 碰巧最满的 rank 上路由专家的耗时
  hot_experts_s: 最热 rank 上路由专家的耗时
  own_experts_s: 按本 rank 负载计的路由专家耗时
  chance_lead_s: 随机波动给最满 rank 的专家增加的时间
  hot_lead_s: EP 不均衡给最热 rank 的专家增加的时间
  own_lead_s: EP 不均衡给本 rank 的专家增加或省下的时间
  slowest_lead_s: 最慢 rank 的专家比负载均匀时多用的时间
  skew_s: EP 不均衡给 kernel 增加的时间
  absorbed_s: 其中抵消了等待 CPU 下发的部分
  balanced_step_s: 两项不均衡度均为 1 时的单步耗时
  on_own_rank_s: 这些 kernel 处理本 rank token 的耗时
  on_busiest_rank_s: 这些 kernel 处理最忙 rank token 的耗时
  busiest_local_s: 最忙 rank 处理自己 token 的 kernel 耗时
  own_local_s: 本 rank 处理自己 token 的 kernel 耗时
  dp_wait_s: 等待序列最多的 rank
  ep_wait_s: 等待专家最满的 rank
  traced_node_s: 记录一个 CUDA graph 节点的公开开销
  tracing_s: 开启 trace 给一步增加的时间
  your_step_s: 你输入的单步耗时
