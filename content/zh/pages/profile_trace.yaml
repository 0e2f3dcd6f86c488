profile_trace:
  title: 读取 trace
  open: 打开 trace
  open_folder: 打开文件夹
  drop: 或拖放到这里。支持 PyTorch profiler 或 Chrome JSON，可为 gzip，每个 rank 一个文件。文件不会离开浏览器。
  cancel: 取消
  reading: 正在读取…
  cancelled: 已取消。下方仍是之前的结果。
  close: 回到合成 trace
  synthetic_note: 这不是实测。它以固定种子由当前设置的估算生成，并人为加入了偏慢的专家与注意力、额外的小 kernel，多卡时还有一个迟到的 rank。
  measured_note: "{files}。链接只保存设置，不含文件。"
  told: 以下设置取自 trace，或由文件名与 rank 数推测：{names}。
  differs: "估算所用的设置与这份 trace 不符。trace 给出的是：{names}。"
  set_again: 改用 trace 的设置
  not_as_run: 因此这不是被记录的那次运行的设置。
  untold: trace 未给出以下设置，估算沿用控件中的值：{names}。请改成与你的运行一致。
error:
  trace:
    rank: --rank {rank}：文件中的 rank 为 {known}。
    steps: --steps {steps}：没有这个名称且含 kernel 的步或标注。找到的步有：{known}。
    array: 一份 trace 只对照一个估算，每个选项请只给一个值。
cli:
  trace:
    typical: rank {rank} 上“{name}”的中位步
    setup: 估算（{basis}）：{model} · {hw} · {layout} · {engine} · {phase}，batch {batch}，上下文 {context}
    needs: 给出 {flags}，即可把每类 kernel 与估算并列。
    refused: 没有估算：{why} 请给出 --layout 及本次运行的其他参数。
    guessed: 以下由文件名与 rank 数推测，请核对。{flags}
    assumed: trace 未给出以下设置，请改成与你的运行一致。{flags}
trace:
  measured: 实测
  synthetic: 合成
  answer: 中位步耗时 {measured}，是估算值 {estimated} 的 {ratio}。损失最多的是{name}，为 {lost}。
  answer_within: 中位步耗时 {measured}，是估算值 {estimated} 的 {ratio}。没有哪一类比估算更慢。
  answer_alone: 中位步跨度为 {span}，其中 GPU 忙碌 {busy}。最大的一类是{name}。
  of_span: 占跨度的 {share}
  step_detail: "{kernels} 个 kernel，{count} 步的中位数"
  between_detail: 距下一步还有 {gap}
  wait_detail: 集合通信共等待 {wait}（含被掩盖的）
  losses: 时间损失在哪里
  losses_note: 横条是 trace 中的时间，竖线是估算。原因只是推测，并非定论。
  timeline: 中位步的分类时间线
  timeline_note: 色条表示 kernel 运行的时段。重叠之处，右侧的时间只计入其中一类。
  timeline_units: 时间以秒计，从该步的第一个 kernel 算起；与色条一样，精度为一步的千分之一。
  steps: 各步
  ranks: 各 rank（整份 trace）
  top_kernels: 该步耗时最多的 kernel
  unrecognised: 未识别的 kernel
  classified: 规则识别了该 rank 上 {share} 的 kernel 时间。
  csv: 保存为 CSV
  column:
    rank: Rank
    file: 文件
    group: 步
    count: 数量
    step: 步
    name: Kernel
    kernels: Kernel 数
    kernel_class: 类别
    calls: 调用次数
    start_s: 开始
    span_s: 跨度
    busy_s: 忙碌
    exposed_comm_s: 暴露的通信
    idle_s: 空闲
    wait_s: 等待
    sum_s: 合计
    share: 占比
    measured_s: Trace
    estimated_s: 估算
    lost_s: 损失
    cause: 可能的原因
  class:
    attention: 注意力核心
    linear_attention: 线性注意力
    indexer: 索引器
    matmul: 稠密矩阵乘
    experts: 专家矩阵乘
    routing: 专家路由
    pointwise: 归一化与逐元素
    conversion: 拷贝与量化
    sampling: 采样
    optimizer: 优化器
    communication: 通信
    unrecognised: 未识别
  row:
    attention: 注意力核心
    linear_attention: 线性注意力
    indexer: 索引器
    matmul: 稠密矩阵乘
    experts: 路由专家
    pointwise: 小 kernel
    communication: 通信
    unrecognised: 未识别
    waiting: 等待其他 rank
    idle: 步内空闲
    between: 步与步之间
    total: 整步
  cause:
    close: 与估算相符。
    faster: 比估算更快。请核对上下文、batch 和精度；重叠与融合也会把时间移出这一类。
    less_idle: 主机供给 GPU 的节奏好于估算的假设。
    absent: trace 中没有这类 kernel。它可能被融合或另有名称，也可能模型或布局与实际运行不符。
    unexpected: 估算中没有这类 kernel，模型或布局多半与实际运行不符。
    short_kernels: 这些 kernel 平均不到 5 µs，耗时由固定开销决定。可以融合它们或加大 batch。
    attention: 实际上下文更长或 KV 格式更宽，或者后端对长序列的切分不佳。
    linear_attention: 状态的存储精度高于此处设置，或扫描由多个未融合的 kernel 完成。
    indexer: 实际上下文比此处设置更长，或 top-k 选择较慢。
    matmul: 含投影、MLP、路由器和输出头。形状未调优或有填充，或权重精度高于此处设置。
    experts: 路由不均、分块填充或 MoE 配置未调优。token 的排序与合并也计入此项。
    pointwise: 归一化、旋转位置编码、类型转换和拷贝各自作为独立 kernel 运行。可以寻找融合版本。
    communication: 扣除等待后集合通信仍然偏慢。请检查所用的算法和链路。
    hidden_wait: 其中包含等待最慢 rank 的时间。加入其他 rank 的文件，才能与传输慢区分开。
    unrecognised: 没有规则认识这些 kernel，它们的时间本应属于其他某一行。
    waiting: 另一个 rank 因负载不均或主机较慢而更晚到达集合通信。等待最少的 rank 就是迟到者。
    graph_gaps: 该步已在图中运行，空隙来自图外的工作、拷贝，或逐节点追踪的开销。
    eager: 主机启动 kernel 的速度慢于 GPU 的执行。请捕获成图，并在追踪时关闭调用栈。
    between: 调度、采样和输入准备没有被该步掩盖。可以尝试重叠调度。
  note:
    steps_graphs: 没有标记步的标注，因此把每次大图的启动当作一步。
    steps_sampling: 没有标记步的标注，因此在采样 kernel 处切分。
    steps_whole: 没有找到步，因此把整份 trace 当作一步。可在每步之后调用 profiler.step() 来标记。
    training: 这是训练的 trace，因此不与推理步对照。
    stall: 一个 {stall} 的空隙占了该步跨度的大半。这是主机的停顿，未计入对照。
    mostly_idle: 该步大部分时间 GPU 空闲，而追踪本身也会拖慢主机。跨度不能当作步时间，请对照各类 kernel。
    mixed: 该步混合了 prefill 与 decode。估算只涵盖其中的 prefill。
    one_rank: 通信时间包含等待最慢 rank 的时间。加入其他 rank 的文件即可测出。
    unmatched: 各 rank 的集合通信在名称和次数上不一致，等待时间未知。请使用同一次采集的文件。
    unrecognised: 超过 5% 的 kernel 时间未被识别，各类时间因此偏低。
    skipped: 已略去格式错误的事件：{count} 个。
    passed_over: 以下文件不含 GPU kernel，已略过：{files}。
    unclosed: 事件数组没有结尾。格式允许如此，但文件也可能被截断了。
  refusal:
    changed: 无法读取。文件可能已被移动，或仍在写入。
    failed: 浏览器未能读完，可能是内存不足。请改用命令行的 rooflab trace。
    truncated: trace 被截断了。请等分析器写完，再重新复制文件。
    malformed: JSON 已损坏，或其中的 kernel 没有可用的时间。请重新导出 trace。
    long_value: 有一个事件超过 1600 万个字符，或有引号未闭合。请重新导出 trace。
    no_events: trace 中没有事件。请在分析器开启期间至少运行一步。
    cpu_only: 这份 trace 只有 CPU 事件，没有 GPU kernel。请用 activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA] 采集，并打开 worker 而非前端的文件。
    many_events: Kernel、启动和标注超过 {limit} 个。请少采集几步。
    many_names: 不同的名称或流超过 {limit} 个。请少采集几步。
    many_rows: 进程与 GPU 超过 {limit} 个。请打开各 rank 自己的文件。
    many_open_events: 超过 {limit} 个事件只有开始没有结束。请重新导出 trace。
    many_steps: 超过 {limit} 步。请少采集一些。
term:
  traced_s: trace 中的时间
  row_estimate_s: 同一批 kernel 的估算
  traced_attention_s: trace 中注意力 kernel 的时间
  traced_linear_attention_s: trace 中线性注意力 kernel 的时间
  traced_indexer_s: trace 中索引器 kernel 的时间
  traced_matmul_s: trace 中稠密矩阵乘的时间
  traced_experts_s: trace 中专家与路由 kernel 的时间
  traced_pointwise_s: trace 中小 kernel 的时间
  traced_communication_s: trace 中通信（含等待）的时间
  traced_unrecognised_s: trace 中未识别 kernel 的时间
  traced_wait_s: trace 中等待较慢 rank 的时间
  traced_idle_s: trace 中没有 kernel 运行的时间
  traced_between_s: trace 中从一步结束到下一步开始的时间
