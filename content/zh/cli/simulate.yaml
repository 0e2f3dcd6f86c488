command:
  simulate: 在内置示例、你的轨迹（CSV、JSON Lines 或 JSON）或生成的流量上模拟批处理或 KV 分配器。给出 --model、--hw、--rate 或 --workload 时，每一步按建模耗时计；否则时间以抽象的 tick 计。
cli:
  simulate:
    wrote: 已写入 {path}
    help:
      policy: 只运行这一策略。  [默认：单台服务器回放轨迹时三种都运行，否则用引擎自己的策略]
      time_unit: 到达时间列的单位。[默认：由列名或格式决定，否则为 s]
      slots: 可同时运行的请求数。[默认：每个 rank 取引擎的并发运行上限，没有则取其最大的 CUDA graph；tick 模式为 4]
      concurrency: 忽略到达时间：这么多客户端各自收到回答后立即再发送。
      speedup: 以此倍速回放到达时间。[默认：1]
      static_wait: 静态批次等待凑满的时间。[默认：0.1 s；2 个 tick]
      ttft_objective: 计入有效吞吐的最长 TTFT。[默认：2 s；18 个 tick]
      tpot_objective: 计入有效吞吐的最长 TPOT。[默认：0.05 s]
      latency_objective: tick 模式下计入有效吞吐的最长总时延。[默认：36]
      blocks: paged-kv 的块池大小。[默认：10]
      block_tokens: 每块的 token 数。  [默认：paged-kv 为 4；轨迹的块哈希按其个数推断]
      skip_bad_rows: 跳过无法读取的请求，并指出是哪些。
      html: 同时把时间线或块图写成一个离线页面。
      rate: 以每秒这么多请求做稳态运行。轨迹会被加速到该速率。  [默认：生成的流量为 10]
      seed: 流量的随机种子。  [默认：0]
      requests: 按速率运行时计入统计的请求数。  [默认：2,000；同时运行超过 1,300 个时更多]
      replicas: 路由器后面的服务器副本数。  [默认：1]
      router: 如何选择副本。  [默认：每个副本都能容纳全部共享前缀时为 load，否则为 prefix]
      prefill_workers: 在这么多个专用 worker 上做 prefill。此时 --layout 指 decode worker 的布局。
      decode_workers: 与之配套的 decode worker 数。  [默认：1]
      prefill_layout: prefill worker 的布局。  [默认：与 decode worker 相同]
      sweep: 同时给出速率逐步升高时的延迟分位数及其曲线的拐点。
    unnamed: "第 {number} 列"
    note:
      summary: "已略去合计行：{count} 行，第一处在第 {line} 行。"
      commented_out: "因被注释掉而略去的行：{count} 行，第一处在第 {line} 行。"
      arrivals: "到达时间取自 {name}，而不是 {other}。"
      digits: "{value} 这样的到达时间被读作 {date}；用 --time-unit 可将其读作数字。"
      midnight: "时刻被视为跨过了午夜。若并非如此，请加一列日期。"
      one_day: "时刻没有按顺序排列，均被视为同一天。若并非如此，请加一列日期。"
      seconds: "{value} 这样的到达时间按秒读取；可用 --time-unit 更改。"
      total: "{name} 不等于提示与输出之和、因而未被使用的行：{count} 行，第一处在第 {line} 行。"
      added: "缓存读写单独计数、已加入提示长度的请求：{count} 个。"
      cached: "{total} 个提示 token 中有 {cached} 个命中缓存。命中的 token 占用显存，但不做预填充。"
      no_arrivals: 轨迹没有到达时间列，因此所有请求同时到达。
      milliseconds: 时间戳按 Mooncake 轨迹的惯例以毫秒读取；可用 --time-unit 更改。
      skipped: 已跳过的错误行：{count}（{rows}）。
      failed: 已跳过没有响应的请求：{count} 个，第一个在第 {line} 行。
      ticks: 时间以抽象的 tick 计，轨迹中的一秒即一个 tick。给出 --model 和 --hw 可得到秒。
      tick_rules: 文件中的参数以 tick 计，未被使用；到达时间按秒读取。
      rejected: 单独也放不进缓存而被拒绝的请求：{count} 个，如 {first}。可尝试更多 GPU 的布局或 --kv fp8。
      too_long: 超过模型上下文长度（{most} 个 token）、会被引擎拒绝的请求：{count} 个。
      overloaded: 本次运行已过载。队列持续增长，因此没有稳态，运行越久等待越长。
      hashes: 每个块哈希按 {tokens} 个 token 读取；可用 --block-tokens 更改。
      shortened: 提示被截到模型的上下文长度 {most} 个 token，因此均值为 {mean} 而非 {asked}。
    rate: 请求/s
    overloaded: 过载
    replicas: "{replicas} 个副本，使用 {router} 路由器"
    pools: prefill 用 {prefill_workers} × {prefill_layout}，decode 用 {replicas} × {layout}
  record:
    ticks: '{count} 个 tick'
    batching:
      title: 轨迹上的{policy}
      hypothesis: 在此策略下，请求能达到时延目标。
      conclusion: '{policy}：{count} 个请求中有 {good} 个同时达到两项目标，p95 TTFT 为 {ttft}。'
      none_fit: 没有请求能放进这些 GPU 的显存。
      limit_units: 工作单元代替了 GPU，因此数字比较的是规则而非硬件。
      limit_tokens: 与真实引擎不同，一个请求在一个 tick 内可以解码多个 token。
      limit_steps: 单步时间是估算值，按批内序列的平均长度计算。
      limit_host: 前端延迟和引擎提前规划的步数均取平均值。
      limit_queue: 各注意力 DP rank 均匀共享一个队列和一份缓存，且不会为了一起预填充而推迟提示，因此 TPOT 偏高。
      limit_prefix: 前缀可复用到任意 token，即使是窗口层和循环层，且在任意注意力 DP rank 上都可复用。
      limit_cached: 轨迹中命中缓存的 token 不做预填充，但每个请求各自保存一份。
      overloaded: 运行已过载，没有稳态。这些数字只对这 {count} 个请求成立。
    comparison:
      title: 同一轨迹上的三种策略
      hypothesis: 尾部 TTFT 最短的策略未必吞吐最高。
      conclusion_ticks: p95 TTFT 最低：{quickest}，{ttft}。输出最多：{busiest}，每 tick {rate} 个 token。
      conclusion_s: p95 TTFT 最低：{quickest}，{ttft}。输出最多：{busiest}，{rate} token/s。
    kv:
      title: 分页与连续 KV 分配器
      hypothesis: 分页分配能把请求放进分散的空闲块，而连续分配不能。
      conclusion: 分配失败次数：分页 {paged_failed}，连续 {contiguous_failed}。驱逐的块数：分页 {paged_evicted}，连续 {contiguous_evicted}。
      limit_sizes: 请求的大小在接纳时即固定，移动或重算块不耗时间。
      limit_sharing: 请求之间不共享块。
    kv_memory:
      title: 一个批次的 KV 缓存
      hypothesis: 缓存随长度和序列数成比例增长。
      conclusion: 这些序列的键和值共占 {value} 字节。
      limit: 未计入块取整、缩放因子、滑动窗口和共享前缀。
    model_memory:
      title: 权重与激活
      hypothesis: 权重加少量活跃张量给出模型显存的下限。
      conclusion: 该模型至少需要 {value} 字节。
      limit: 未计入 KV 缓存、工作区和运行时。
    roofline:
      title: Roofline 上的一次预填充
      hypothesis: 计算强度决定上限来自算力还是带宽。
      compute: 上限由算力决定，为每秒 {value} 次运算。
      memory: 上限由带宽决定，为每秒 {value} 次运算。
      limit: 这是上界，真实算子达不到。
    load:
      title: 延迟与负载
      hypothesis: 在拐点之前延迟随负载缓慢上升，之后急剧上升。
      conclusion: 拐点在 {knee} 请求/s，此时到最后一个 token 的 p99 时间为 {latency}。所试速率中不过载的最高值为 {highest} 请求/s。
  traffic:
    workload: 取自公开轨迹的预设。其他流量选项会替换它的值。
    isl: 提示的平均 token 数。
    osl: 输出的平均 token 数。
    isl_spread: 提示长度的标准差除以均值。
    osl_spread: 输出长度的同一比值。
    burstiness: 到达间隔的同一比值。0 为均匀，1 为泊松，更大则成簇突发。
    prefix_share: 输入 token 中已由先前请求发送过的比例。
    prefix_groups: 不同系统提示的个数。
    turns: 一个会话的请求数。每个请求都重复前一个提示。
    turn_gap: 相邻两轮请求的平均间隔，单位为秒。
error:
  simulate:
    kind: '{name} 需要指定模拟器：batching 或 paged-kv'
    other: '{name} 对此模拟器无效：请去掉'
    ticks: '{name} 对 tick 模式无效：请给出模型和 GPU（--model、--hw）'
    seconds: '{name} 仅用于不带模型的 tick 模式：请去掉'
    chunks: 提示超过了 {limit} 个分块（每块 {chunk} 个 token）的上限；请缩短轨迹或增大 --chunk
    array: '{name} 必须是单个值'
    excludes: "{other} 不能与 {name} 同用：请去掉其中一个"
    needs: 没有 {other} 时 {name} 不起作用：请一并给出
    under_way: 同时运行的请求将超过 {limit} 个的上限；请用更少的副本和更低的速率模拟
  requests:
    line: 第 {line} 行：{why}
    more: 另有 {count} 行
    skip_hint: 。请修正，或用 --skip-bad-rows 跳过
    not_json: 不是有效的 JSON（{why}）
    unwieldy: 嵌套过深或数字过长
    not_object: 不是 JSON 对象
    no_object: '{name} 必须是 JSON 对象'
    no_list: '{name} 必须是至少含一项的列表'
    column_twice: 表头中 {name} 出现了两次；请删去一列
    no_columns: 找不到提示和输出长度；请将列命名为 arrival、prompt_tokens 和 output_tokens，或参见 docs/simulate.md
    no_event_columns: 找不到事件；请将列命名为 tick、action、id、tokens 和 reserved
    date: arrival 为“{value}”：请给出形如 2024-05-10 18:17:03.979 的时间
    day_or_month: “{value}”这样的日期分不清日和月；请写成 2024-05-10
    far_off: arrival 为“{value}”，与其他行相差数十年；请检查，或给出 --time-unit
    cached: "命中缓存的 token（{cached}）多于提示（{prompt}）；若提示不含它们，请将该列命名为 cache_read_input_tokens"
    serial: "{value} 这样的到达时间有歧义：可能是秒，也可能是电子表格按天计的日期序列号。是日期请用 --time-unit d，否则用 --time-unit s"
    no_unit: "{value} 这样的到达时间既不是日期也不是 Unix 时间，作为秒数又过大；请用 --time-unit 指定单位"
    rounded: "{value} 这样的到达时间已被电子表格舍入，间隔已丢失；请使用原始文件，或保存全部位数"
    two_units: "到达时间有多种单位（{names}）；请让所有行使用同一列"
    restarts: "{name} 变化时到达时间回落，可能是从每天午夜起算；请写成 18:17:03，或删除该列"
    day_of_month: "日期又从 1 开始；请给出完整日期，如 2024-05-10"
    all_failed: 没有任何请求有响应
    too_many_events: 超过 {limit} 个事件的上限；请拆分
    action: action 为“{value}”：请给出 {choices} 之一
    estimates: estimates 必须是 JSON 对象，其键取自 {choices}
    hashes: 其块哈希为“{value}”：请给出数字或字符串的列表
  traffic:
    with_trace: "{name} 用于描述生成的流量，而轨迹自带流量：请去掉其中一个"
    context: 请求平均有 {tokens} 个 token，超过了模型的上下文长度 {most}
