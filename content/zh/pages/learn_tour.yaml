learn_tour:
  title: 导览
  count: 导览，第 {step} 步，共 {steps} 步
  back: 上一步
  next: 下一步
  finish: 完成
  leave: 退出导览
  look: 请看：{card} ↓
  changed: 你改动了设置，页面显示的已不是这一步的数字。
  restore: 恢复设置
tour:
  roofline:
    title: 什么是 Roofline？
    text: kernel 既要搬运数据，又要做运算，耗时由较慢的一项决定。Roofline 画出这两个上限：斜线是显存带宽，平顶是峰值算力。在 {gpu} 上，两者交于拐点，BF16 下为 {ridge}。这里 {model} 只 decode 一个 token。每个 2 字节的权重读进来只做 2 次运算，所以矩阵乘远在左侧，每字节 {intensity_1} FLOP，一步耗时 {time}。
  batching:
    title: 一个 batch 共用一次权重读取
    text: 现在 64 条序列一起 decode。权重仍只读一遍，但每个权重做的运算是原来的 64 倍，矩阵乘沿斜线升到每字节约 {intensity_64} FLOP。一步仅从 {time_before} 增加到 {time}，每秒 token 数却从 {rate_before} 增加到 {rate}。在拐点左侧，多加 token 几乎不花时间。
  ridge:
    title: 过了拐点，每个 token 都有代价
    text: batch 为 512 时，大的矩阵乘已越过拐点（{ridge}），落在平顶上：这一步计算受限，耗时 {time}。把 batch 改成 1024，时间翻倍，而每秒 token 数仍是 {rate}。对 BF16 的稠密模型，几百的 batch 就够了。
  prefill:
    title: prefill 自带 batch
    text: 提示词的所有 token 一起通过权重。一条 8,192 个 token 的提示词就让大的矩阵乘达到每字节约 {intensity_prefill} FLOP，远在拐点右侧，耗时 {time}。所以即使只有一个用户，长的 prefill 也是计算受限的。需要凑 batch 的是 decode。
  cache:
    title: KV cache 无法共用
    text: 回到 decode：32 条序列，每条 16K 个 token。每条序列读各自的 KV cache，batch 增大时字节数与运算量同步增长：注意力停在每字节 {intensity_attention} FLOP，因为 4 个查询头共用一个 KV 头。此时缓存是权重的 {cache_ratio} 倍，注意力占这一步 {time} 的 {attention_share}。长上下文使 decode 始终访存受限，也限制了放得下的 batch。
  experts:
    title: 混合专家只读少数几个专家
    text: "{model} 是 MoE 模型：每层有 128 个专家，一个 token 只用 8 个。它的权重是前面稠密模型的 {weights_ratio} 倍，但一个 token 只读其中的 {read_share}。batch 为 1 时一步耗时 {time}，不到稠密模型的一半。"
  scattered:
    title: 但一个 batch 会分散到各个专家
    text: 64 个 token 各选各的专家，合起来命中 128 个中的 {touched_share}。几乎所有权重都要读，每个专家却只处理约 4 个 token，所以专家停在每字节 {intensity_experts} FLOP，而稠密模型约为 {intensity_64}。一步从 {time_before} 增加到 {time}。对稠密模型几乎免费的 batch，在这里耗时是单个 token 的 {scattered_ratio} 倍。
  large:
    title: 为什么 MoE 的 decode 需要大 batch
    text: 一个专家只分到 batch 的 8/128，要到达拐点，batch 须是稠密模型的 16 倍，即数千条序列。这里用专家并行把 8,192 条序列汇集到 8 块 GPU 上，也为它们的 KV cache 腾出更多显存。每个专家分到 512 个 token，终于变为计算受限。一步耗时 {time}，每块 GPU 的每秒 token 数从 {rate_before} 升到 {rate}。这些是短上下文下的 Roofline 值：选择“建模”或加长上下文，就能看到真实部署要损失多少。
