runs:
  title: 已发表的实测
  reported: 他人报告
  measured: 实测
  title_with_team: 你的运行与已发表的运行
  team_point: 你的测量
  team_same: 你的实测，当前配置
  team_other: 你的实测，其他配置或负载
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
