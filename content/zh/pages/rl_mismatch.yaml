input:
  logprob_gap: 每 token 偏差
  ratio_cap: 比值上限
  geometric_band: 几何平均容差
  router_noise: 路由噪声
  expert_ids: 回放的专家编号
help:
  logprob_gap: 训练端与 rollout 的对数概率之差的标准差。默认值取自下方列出的公开数据。
  ratio_cap: 截断把比值限制在此值以内；掩蔽则丢弃高于此值或低于其倒数的比值。
  geometric_band: 一条回答各 token 比值的几何平均可以偏离 1 多少。
  router_noise: 路由分数中的噪声与分数标准差之比。默认值是假设值，翻转的路由器比例与公开报告相近。
  expert_ids: 紧凑编号在专家不超过 256 个时占一字节，否则占两字节。
choice:
  expert_ids: {int32: INT32, packed: 紧凑}
no_effect:
  router_noise: 此模型没有路由器。
  expert_ids: 此模型没有路由器。
  prompts: 此模型没有可回放的路由。
  samples: 此模型没有可回放的路由。
  prompt_tokens: 此模型没有可回放的路由。
rl_mismatch:
  title: 训推不一致
  answer: "每 token {gap} 的偏差累积 {length} 个 token 后，回答的重要性比值中位数为 {median}，一批中仅 {plain} 有效。把比值截断在 {cap} 后为 {truncated}。"
  basis: 公式假设各 token 的偏差独立且服从正态分布。真实偏差是重尾的，而且会连续出现。
  no_router: 此模型没有路由器，既不会翻转，也无需回放。
  drawn: 模拟
  here: 当前值
  cap: 上限及其倒数
  length: 回答 token 数
  ratio_axis: 训练端概率 / rollout 概率
  flipped: 选择改变的比例
  checked_router: 公式，{experts} 选 {top_k}
  growth: token 的偏差累积成回答的比值
  growth_note: 比值的均值始终为 1，但由越来越少的回答撑起。
  effective: 修正后一批还剩多少
  effective_note: 有效样本量与回答数之比。
  corrections: 截断与掩蔽保留了什么
  corrections_note: 前两行按 token 计，其余按回答计。平均权重低于 1 的部分就是修正带来的偏倚。
  orders: 求和顺序
  orders_note: 一次 64 × 1,024 × 128 的矩阵乘，以 FP32 累加。偏差是相对于输出的均方根。
  gaps: 偏差从何而来
  gaps_note: 这是一个 4 层、128 个 token 的随机网络的每 token 偏差，不是所选模型的。其 MoE 形式从 32 个专家中选 8 个，16 位下的偏差主要来自少数几次翻转。点击偏差可代入公式。
  flips: 路由翻转
  flips_note: 假设分数服从正态分布、各层独立。圆点来自 2,048 个抽样的路由器。
  replay: 路由回放的开销
  replay_note: Rollout 记录每个 token（含提示）所选的专家，训练端照用。
  check: 公式与实验对照
  check_note: 从小网络在 FP8 下的实际偏差中抽取 2,048 条回答，上限为 2。
  quantile: {high: 第 95 百分位, median: 中位数, low: 第 5 百分位}
  correction:
    token_truncated: 按 token 截断
    token_masked: 按 token 掩蔽
    uncorrected: 原始比值
    truncated: 按回答截断
    masked: 按回答掩蔽
    geometric: 按几何平均掩蔽
  column:
    kept: 未改动
    weight: 平均权重
    effective: 有效比例
    differing: "{format} 不同"
    gap: "{format} 偏差"
    dense: 稠密
    moe: MoE
    replayed: MoE，回放路由
    flips: 翻转的路由器
    as_gap: 折合偏差
  order:
    split_k: Split-K 分 8 段，以 FP32 合并
    tensor_parallel: 8 个 rank 的 16 位环
    ring_start: 同一个环，换一个起点
    one_rounding: 参照：一次舍入
  cause:
    fp16: 求和顺序，FP16
    bf16: 求和顺序，BF16
    fp8: FP8 rollout，BF16 训练
    nvfp4: NVFP4 rollout，BF16 训练
    mxfp4: MXFP4 rollout，BF16 训练
    int4: INT4 rollout，BF16 训练
  row:
    token_kl: 每 token KL
    sequence_gap: 每条回答的偏差
    median_ratio: 比值中位数
    low_ratio: 第 5 百分位
    high_ratio: 第 95 百分位
    effective_share: 原始比值的有效比例
    half_length: 有效样本减半的长度
    routers: 每个 token 经过的路由器
    router_flips: 翻转的路由器
    token_flips: 至少翻转一次的 token
    replay_bytes_per_token: 每 token 回放量
    replay_bytes_per_response: 每条回答回放量
    replay_bytes: 每次迭代的路由回放量
    kv_bytes_per_token: 参照：每 token KV 缓存
  detail:
    sequence_gap: 每 token KL {kl}
    median_ratio: 90% 落在 {low} 到 {high}
    effective_share: "{length} 个 token 时只剩一半"
    replay_bytes: 每 token {each}
  reported:
    isoexec: "Qwen3.5-35B-A3B，vLLM 加 Megatron：绝对偏差的均值为 {mean}，标准差为 {gap}。共用算子后标准差为 {matched}。"
    r3_gap: "Qwen3-30B-A3B：KL 为 {moe}，稠密模型为 {dense}，回放路由后为 {replayed}。偏差按 √(2 KL) 折合。"
    r3_flips: "Qwen3-30B-A3B：约 {routers} 的路由器翻转，{tokens} 的 token 至少在一层翻转。回放占 rollout 时间不到 {cost}。"
    verl: "常用设置：token 上限 {token}，回答上限 {sequence}，几何平均容差 {band}；任一比值低于 {veto} 的回答整条否决。"
term:
  token_kl: 一个 token 从 rollout 到训练端的 KL 散度
  sequence_gap: 一条回答的对数比值的标准差
  log_median_ratio: 回答比值中位数的对数
  bound_score: 从对数比值的均值到界限的标准差个数
  mean_weight: 修正后的平均权重
  mean_square_weight: 该权重平方的均值
  capped_share: 比值超过上限的比例
  unmasked_share: 比值在界限以内的比例
  log_cap: 上限的对数
  log_band: 容差对回答的对数比值所设的界限
  chosen_share: 路由器选中的专家比例
  cut_score: 最后一个入选专家与下一个之间的分数
  expected_swaps: 因噪声而跨过该分界互换的专家对数
  flip_share: 路由器的选择改变的概率
  routers: 带路由器的层数
  expert_id_bytes: 一个专家编号的字节数
  replay_bytes_per_token: 一个 token 在所有层所选的专家
  replay_bytes_per_response: 一条提示及其回答所选的专家
