input:
  sessions: 会话数
  session_turns: 每会话轮数
  first_prompt: 首轮提示长度
  turn_tokens: 每轮新增输入
  pauses: 轮间停顿
  host_ratio: 主机 ×HBM
  remote_gb: 远端 GB
  reply_tokens: 每轮回复长度
  shared_prefix: 共享前缀
  state_interval: 状态保存间隔
  host_gb_s: 主机链路，GB/s
help:
  sessions: 整个部署中同时存在的会话数。结束的会话立即被新会话替代。
  turn_tokens: 后续每一轮之前由工具或用户追加的 token 数。
  pauses: 轮间时间的分布。长尾取自已发表的编程轨迹。
  host_ratio: 用于缓存的主机内存，以 GPU 缓存池的倍数计。0 表示没有。
  remote_gb: 整个部署共享的存储。0 表示没有。
  shared_prefix: 首轮提示开头所有会话共有的 token 数。
  state_interval: 每隔多少个回复 token 保存一次循环状态。0 表示只在提示末尾保存。
  host_gb_s: 每个 GPU 的单向带宽。留空为其 PCIe 链路；Grace CPU 的链路更快。
blank:
  host_gb_s: PCIe
no_effect:
  state_interval: 该模型没有循环状态。
choice:
  pauses:
    agent: 长尾（智能体）
    exponential: 指数分布
    equal: 等长
finding:
  session_too_long: 在权重和引擎预留之外，放不下一个 {context} token 的会话。
  shared_prefix_cut: 共享前缀必须短于首轮提示，因此按 {most} 个 token 计。
  host_no_larger: 主机层同时保存 HBM 中的内容，只有比 HBM 池更大时才会增加命中。
  state_redone: 循环状态只能从保存点恢复，因此每次命中都要重算回复的最后 {tokens} 个 token。
  equal_pauses: 停顿等长时命中率呈断崖状，在断崖附近公式可能偏差很大。
  few_sessions: 命中率公式是对大量会话取平均。每个 rank 少于 32 个会话，或缓存容纳不到 8 个时，结果较粗略。
infer_kv:
  title: KV cache
  no_room: "除去权重和引擎预留，放不下一个 {context} token 的会话，因此没有命中率和 TTFT 可言。"
  answer: '{sessions} 个会话、每个 {turns} 轮时，{model} 在 {hardware} 上有 {hits} 的提示 token 命中缓存（HBM 命中 {hbm}）。最后一轮的首 token 平均需 {mean}，未命中则需 {miss}。'
  at_best: 不发生淘汰时为 {value}
  on_turn: 第 {turn} 轮，服务器空闲
  of_pool: 缓存池共 {value}
  hits: 命中率与会话数
  hits_note: 按提供 token 的层级堆叠。各口径下相同。
  best: 不发生淘汰
  of_tokens: 占提示 token 的比例
  turns: 各轮的首 token 延迟
  turns_note: 按前缀所在位置区分。建模耗时包含对整段提示的分词，不含排队。
  turn: 轮次
  tiers: 缓存层级
  tiers_note: HBM、主机和链路均按单个 GPU 计。远端存储由整个部署共享，各 TP rank 重复的内容只存一份。
  restore: 加载还是重算
  restore_note: 把一段前缀恢复到 GPU 上所需的时间。
  prefix: 前缀 token 数
  growth: 缓存大小与上下文
  growth_note: 单个序列，按所选格式，未切分。
  per_sequence: 每序列字节数
  layers: 按层类型和精度的字节数
  layers_note: 一个会话结束时（{context} 个 token）在各 KV 格式下的大小，含缩放因子，未切分。循环状态的格式单独设置。
  total: 整个模型
  published: 已发表的结果
  reported: 他人报告
  tier:
    hbm: HBM
    host: 主机内存
    remote: 远端存储
    miss: 重新计算
    mean: 按命中率加权的均值
  part:
    growing: 保留全部 token 的层
    window: 滑动窗口层
    state: 循环状态
  reuse:
    title: 可复用条件
    growing: 任意前缀
    window: 需保留最后一个窗口
    state: 仅限状态保存点
  figure:
    hit_rate: 前缀命中率
    best_hit_rate: 不发生淘汰时的命中率
    ttft_s: 平均 TTFT
    miss_ttft_s: 未命中时的 TTFT
    session_bytes: 完整会话的每 GPU 缓存
    pool_bytes: 每 GPU 缓存池
    capacity: 容量
    rate: 链路
    turn_share: 占后续轮次
    token_share: 占提示 token
    last_ttft_s: 末轮 TTFT
    per_token: 每 token（所选）
    cache_bytes: 单个会话的缓存
term:
  turn_number: 轮次，从 1 起
  longer_pauses: 长于存活时间的停顿所占比例
  resident_share: 停顿中仍在缓存里的会话比例
  lifetime_so_far: 这一步牛顿迭代之前的存活时间
  cache_lifetime: 该层保留未使用条目的时长，以平均停顿为单位
  growing_bytes: 保留全部 token 的层的缓存
  window_bytes: 滑动窗口层的缓存
  growth_per_turn: 每轮给上下文增加的 token 数
  last_context: 会话结束时的 token 数
  mean_paused_context: 还会返回的会话的平均 token 数
  pool_bytes: 最满的 GPU 上留给缓存的显存
  session_bytes: 会话结束时单个 GPU 上的缓存
  shared_tokens: 常驻缓存的共享前缀 token 数
  redone_tokens: 最后一个状态保存点之后的回复 token 数
  sessions_per_rank: 每个注意力 DP rank 上的会话数
  shared_prefix_bytes: 共享前缀，只存一份
  tier_bytes: 该层留给会话的容量
  paused_bytes: 所有还会返回的会话
  finished_bytes: 一个平均停顿内结束的会话
  found_in_hbm: 在 HBM 中命中的后续轮次比例
  found_by_host: 在 HBM 或主机内存中命中的比例
  found_by_remote: 在任一层级命中的比例
  mean_turn_prompt: 各轮提示的平均长度
  shared_share: 共享前缀占提示 token 的比例
  own_share: 会话可从上一轮复用的提示 token 比例
  prefix_hit_rate: 无需计算的提示 token 比例
  copy_efficiency: 拷贝达到的链路速率比例；PCIe 为他人报告，网卡为假设
  loaded_bytes: 单个 GPU 加载的字节数
  tier_rate: 单个 GPU 到该层的单向带宽
  prefix_load_s: 加载前缀
  turn_prompt: 本轮提示长度
  reused_tokens: 命中时复用的 token 数
  new_tokens_s: 已缓存前缀之后的 token 的 prefill
  recompute_prefix_s: 共享前缀之后全部 token 的 prefill
  hbm_ttft_s: 前缀在 HBM 中时的 TTFT
  host_ttft_s: 前缀在主机内存中时的 TTFT
  remote_ttft_s: 前缀在远端存储中时的 TTFT
  miss_ttft_s: 未命中时的 TTFT
  turn_share: 以该方式处理的后续轮次比例
