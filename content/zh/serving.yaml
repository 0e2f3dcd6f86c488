choice:
  basis: {measured: 实测}
trust:
  range: 80% 区间
  range_title: 取未参与拟合的实测误差的第 10 到第 90 百分位。
  range_note: 80% 区间取自未参与拟合的实测的误差。{link}
  accuracy: 查看准确度
  low: "{figure}：80% 区间的下端"
  high: "{figure}：80% 区间的上端"
  still_modeled: 这些数字和所有曲线仍是建模值，只有下列已发表的数据是实测。
  exceptions: 注明来源的已发表实测，以及从你的文件中读出的数字除外。
  extrapolated: 外推
  stand_in: "{gpu} 没有实测 kernel，故以 {other} 的效率代替。误差可能超出区间。"
  borrowed_kernels: 部分 kernel 没有 {gpu} 上 {engine} 在此精度下的实测，借用了最接近的数据。误差可能超出区间。
  borrowed: 借用
  borrowed_title: 其效率取自另一种 GPU、引擎或精度。
runs:
  title: 已发表的实测
  reported: 他人报告
  measured: 实测
  title_own: 你的运行与已发表的运行
  own_point: 你的测量
  own_same: 你的实测，当前配置
  own_other: 你的实测，其他配置或负载
  mean_lengths: 均值
  count: 共 {count} 条，以下是最接近的 {listed} 条。
  sibling: 它们记在架构相同的 {model} 名下。
  on_step: 实测的每 token 耗时（TPOT）与一步 decode 对照：batch 取并发数，上下文取平均输入加一半输出。TPOT 还包含等待其他请求 prefill 的停顿，所以通常比单步更长。
  on_prefill: 实测的首 token 延迟（TTFT）还包含排队和其他请求的 prefill，所以不画在 prefill 曲线上。
  on_serve: 全部实测都画在下面两张图中，点选即可采用其设置。
  none: 这里没有 {model} 在 {gpu} 上的已发表实测。
  nearest: 最接近且有实测的是：
  offer: "{model}，{gpu} · {count} 条"
  failed: 实测数据未能加载。
  use: 采用此设置
  your_setup: 当前配置
  same: 他人报告，当前配置
  other: 他人报告，其他并行方式、引擎或精度
  other_context: 他人报告，当前配置，其他上下文
  other_batch: 他人报告，当前配置，其他 batch
  other_lengths: 他人报告，当前配置，其他长度
  speculative: 投机解码，最多起草 {count} 个
  context: 上下文 {context}
  spread: 实际为其 {low} 到 100%
  load: 并发 {clients}，输入 / 输出 {lengths}
  format:
    weights: 权重 {format}
    expert_weights: 专家 {format}
    kv: KV {format}
  column:
    tpot_s: TPOT
    ttft_s: TTFT
    clients: 并发
    lengths: 输入 / 输出
    setup: 配置
    source: 来源
    use: 对照
part:
  decode_step_s: 一步 decode
  stall_s: 等待他人 prefill 的停顿
  prefill_s: 自身的 prefill
  delay_s: 他人的 prefill 与 decode，以及前端
  queue_s: 等待 cache 腾出空间
infer_serve:
  title: 服务压测
  answer: 并发 {clients}、输入 {isl}、输出 {osl} 个 token 时，{model} 在 {hardware} 上 {ttft} 后给出首个 token，此后每 {tpot} 一个。
  ideal_answer: 并发 {clients}、输入 {isl}、输出 {osl} 个 token 时，{model} 在 {hardware} 上最快也要 {ttft} 才给出首个 token，此后每 {tpot} 一个。
  figure:
    tpot_s: 每 token 耗时（TPOT）
    ttft_s: 首 token 延迟（TTFT）
    tokens_per_s_per_user: 每用户 token/s
    tokens_per_s_per_gpu: 每卡输出 token/s
    prefill_s: 自身的 prefill
    running: 运行中的请求
    max_running: Cache 能容纳的请求数
  speed: 每用户 {value} token/s
  own_prefill: 自身的 prefill 耗时 {value}
  room: cache 能容纳 {value} 个
  clients: 并发（客户端数）
  tpot_over: TPOT 随并发的变化
  tpot_note: 随 batch 增长；cache 装满后，请求被驱逐会使它继续上升。
  ttft_over: TTFT 随并发的变化
  ttft_note: Cache 装满后客户端要排队，TTFT 随之陡增。
  tpot_parts: TPOT 的构成
  ttft_parts: TTFT 的构成
  frontier: 吞吐与单用户速度
  frontier_note: 每个圆点是一个并发数，越往左上越大。点选可跳到该设置。
  cache_fills: Cache 装满
  queueing_past: 并发超过 {count} 后 cache 已满
