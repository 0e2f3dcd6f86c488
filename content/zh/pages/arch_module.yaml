input:
  block: 模块
  trail: 轨迹沿
choice:
  trail:
    batch: Batch
    context: 上下文
arch_module:
  title: 模块
  knobs: 结构参数
  more: 更多参数
  reset: 还原
  other_kinds: 其他模型中的模块…
  kind_in: "{kind}（{model}）"
  no_such_block: 此模型没有编号为 {block} 的模块，因此显示它的第一个模块。
  mechanism: 工作原理
  mechanism_note: 一个 token 经过一层，尺寸为切分到各 GPU 之前的值。虚线框常驻显存，cache 的尺寸为条目数 × 数值个数。
  diagram: "{kind} 的工作原理"
  roofline_note: 菱形是整个模块，圆点是 kernel。点击圆点查看公式，点击轨迹跳到该处。
  kernels: 它的 kernel
  kernels_note: 单块 GPU 上该模块所有层的合计，占比相对于整步。模块耗时不含集合通信。
  ghost: 原模型
  ghost_kernels: 原模型的 kernel
  ghost_trail: 原模型的轨迹
  over_batch: 随 batch 变化
  over_context: 随上下文变化
  at_batch: "batch\u00a0{value}"
  at_context: "{value} token"
  was: 原模型 {value}
  same: 与原模型相同
  of_step: 占整步的 {share}
  ridge: BF16 拐点为 {value}
  active: 每个 token 激活 {value}
  on_gpu: 单块 GPU 上 {value}
  unfit: 每块 GPU 需要 {used}，只有 {capacity}。
  answer:
    decode: "{model} 在 {hardware} 上以 batch {batch}、上下文 {context} 做 decode，每步 {step} 之中，{kind}（{layers}）占 {time}。"
    prefill: "{model} 在 {hardware} 上 prefill {batch} × {context} 个 token，全程 {step} 之中，{kind}（{layers}）占 {time}。"
    longest: 最耗时的 kernel 是“{kernel}”，瓶颈在{bound}。
  figure:
    seconds: 模块耗时
    intensity: 计算强度，FLOP/字节
    params: 参数量
    active_params: 激活参数量
    weights_bytes: 权重
    cache_bytes: 单条序列的 cache
    state_bytes: 单条序列的状态
    ridge: BF16 拐点
  hint:
    hidden: 影响所有模块。
    prefill_tail: 0 表示处理整个 prompt。
    gqa: {window: 0 表示看到全部上下文。, v_dim: 0 表示与头维度相同。, top_k: 0 表示稠密。}
    mla: {q_rank: 0 表示一个完整矩阵。, top_k: 0 表示稠密。索引器另有自己的 top-k。}
    shared_kv: {top_k: 0 表示只看窗口。索引器另有自己的 top-k。}
    compressor: {index_dim: 0 表示不写索引 K。}
    indexer: {scan_limit: 0 表示全部打分。, top_k: 读取结果的注意力另有自己的 top-k。}
    kda: {gate_rank: 0 表示一个完整矩阵。}
    moe: {shared_width: 0 表示没有共享专家。, latent: 0 表示路由完整的隐藏向量。}
  idle:
    one_kv_head_each: TP 为 {tp} 时，每块 GPU 已经只有一个 KV 头。再减少只会被复制，省不下任何东西。
    window_covers: 窗口已覆盖全部 {available} 个 token，再加宽没有影响。
    all_picked: 全部 {available} 个键都已选中，再加大 top-k 没有影响。
    all_scored: 全部 {available} 个键都已打分，再加大上限没有影响。
    weights_only: 只改变参数量，不改变任何 kernel 的耗时。
    fused: 理想口径把它融合进相邻 kernel，不占时间。
    needs_dcp: 未使用基于 all-to-all 的 DCP 时没有影响。
    needs_own_cache: 使用其他层的 cache 时没有影响。
    needs_top_k: Top-k 为 0 时没有影响。
    needs_shared: 没有共享专家时没有影响。
    needs_bounded_prefill: 只在 prefill 且靠后层只算 prompt 末尾时有影响。
  size:
    vector: "{a}"
    grid: "{a} × {b}"
    cube: "{a} × {b} × {c}"
    sum: "{a} + {b}"
    map: "{a} → {b}"
    of: "{b} 选 {a}"
    pairs: "{a} × ({b} + {c})"
    keys: "{a} 个键"
    taps: 最近 {a} 个 token
    pool: "{a} 个 token → 1 个条目"
    wide: 宽度 {a}
    sharing: "{a} 头共用一个 KV 头 · {b} 个键"
    over: "{a} 头 × {b} · {c} 个键"
    experts: "{a} × ({b} → {c} → {b})"
  box:
    input: 输入
    output: 输出
    token: Token
    queries: Q
    keys_values: K、V
    gate: 门控
    gating: × sigmoid(门控)
    q_norm: 归一化
    k_norm: K 归一化
    borrowed_cache: 其他层的 cache
    kv_cache: KV cache
    softmax: Softmax 注意力
    o_proj: 输出投影
    q_latent: Q latent
    kv_latent: KV latent
    latent_cache: Latent cache
    absorb_k: 吸收 K 矩阵
    absorb_v: 吸收 V 矩阵
    expand: 展开 K、V
    picks: 索引器的选择
    key_is_value: K = V
    window_cache: 窗口 cache
    global_cache: 全局 cache
    o_down: 分组降维投影
    pool_gate: 池化门控
    pool: 加权池化
    entry: 条目
    index_key: 索引 K
    index_cache: 索引 cache
    index_queries: 索引 Q
    head_weights: 各头权重
    score: 为每个键打分
    top_k: Top-k
    to_attention: 位置，交给注意力
    qkv: Q、K、V
    rates: β 与衰减
    xbc: x、B、C
    step_size: 步长 Δ
    conv: 短卷积
    delta_rule: 按头衰减，再修正
    channel_delta_rule: 按通道衰减，再修正
    scan: 衰减，再加 Δ · B ⊗ x
    state: 状态，留给下一个 token
    read: 读出
    gated_norm: 门控归一化
    up: 升维
    activation: 激活
    product: 逐元素相乘
    down: 降维
    router: Router
    latent_down: Latent 降维
    experts: 路由专家
    shared: 共享专家
    expert_norm: 各专家输出归一化
    weighted_sum: 加权求和
    latent_up: Latent 升维
  about:
    gqa:
      title: 为什么加大 batch 不能让注意力核心更高效？
      text: 每条序列都有自己的 cache，每步 decode 都要把它读一遍。唯一的复用发生在共用一个 KV 头的那些 Q 头之间，所以 cache 为 BF16 时，无论 batch 多大，每字节的 FLOP 数都约等于每个 KV 头对应的 Q 头数。KV 头数减半，cache 随之减半，圆点的计算强度翻倍。滑动窗口让 cache 不再增长。投影则不同：整个 batch 共用权重，圆点会随 batch 上升。
    mla:
      title: 一个小小的 latent 如何取代 K 和 V？
      text: 每个 token 只缓存一个低秩向量和一小段 RoPE 键，所有头共用。Decode 时，用于展开的矩阵被吸收进 Q 和输出，每个头直接对 latent 做注意力：字节少、FLOP 多，一块 GPU 运行全部头时圆点接近拐点。TP 切分头却复制 cache，使圆点左移。稠密 prefill 则先把 latent 展开。设置 top-k 后，每个 query 只读取索引器选出的键。
    shared_kv:
      title: 上下文变长，开销为何能保持不变？
      text: 所有头共用一个既是 K 又是 V 的向量。一次 softmax 同时覆盖本层的短窗口和从全局 cache 中选出的固定数量的条目，所以超过这两个尺寸后，工作量与上下文无关。本层只保存自己的窗口。全局 cache 由压缩器写入、由索引器检索，随上下文增长的是它们。
    compressor:
      title: 全局 cache 由谁写入？
      text: 压缩器用可学习的门控把几个 token 加权合并为一个条目，还可以由它得到一个小的索引 K。后面的层读取同一批条目，所以只有少数层需要压缩器。每条目的 token 数翻倍，这份 cache 就减半。读取它的注意力和索引器模块各自另有这项设置。
    indexer:
      title: 稀疏注意力在长上下文下还要付出什么？
      text: 总得有人来挑选键。索引器用几个小的头为每个缓存的索引 K 打分并保留最好的，所以它的开销随上下文增长，而后面的注意力保持不变。索引 K 比完整的 cache 条目小得多。索引器在每个 rank 上都是完整的，TP 不能缩短它；把键池化或只对一部分打分才可以。
    gdn:
      title: 什么取代了 KV cache？
      text: 每个头保存一个固定大小的矩阵。每个 token 先让它衰减，再修正其中对应本 token 的键所存的内容，然后用 Q 读出。因此 decode 的开销与上下文无关，沿上下文的轨迹只是一个点。但它并不免费：每一步都要读写每条序列的全部状态，每个值只做几次运算，所以循环更新始终远在拐点左侧，耗时随 batch 增长。
    kda:
      title: KDA 与 Gated DeltaNet 有何不同？
      text: 两者的固定状态和 delta 规则相同，但 KDA 的每个 K 通道有各自的遗忘速率，而 Gated DeltaNet 每个头只有一个。这些速率来自低秩投影，多出两个小矩阵乘。Decode 的开销与上下文无关，循环部分主要是读写每条序列的状态，其大小与头维度的平方成正比。
    mamba2:
      title: 状态空间层的开销是什么？
      text: 每个头保存一个固定的状态，按随 token 变化的步长衰减，沿 B 写入输入，沿 C 读出。同组的头共用 B 和 C。它没有 delta 规则中的修正步骤，所以访存相同而 FLOP 更少。Decode 的开销与上下文无关，随 batch 和状态维度增长。
    mlp:
      title: 为什么一开始多加 token 几乎不花时间？
      text: 无论有多少 token 经过，权重每步只读一次。权重为 BF16 时，计算强度约等于 token 数，轨迹沿着显存带宽的斜线上升，直到 batch 接近拐点。此后耗时随 token 数增长。宽度同比例改变 FLOP 和字节，所以它改变耗时，却几乎不移动圆点。Decode 时与上下文无关。
    moe:
      title: 为什么 MoE 需要那么大的 batch？
      text: Router 把每个 token 发给少数几个专家，只要有 token 选中某个专家，这一步就要读取它。一个专家的权重只由约 batch × top-k ÷ 专家数 个 token 共用，所以圆点比稠密 MLP 更靠左；即使激活参数量不变，增加专家也会增加耗时。共享专家处理所有 token。Latent 空间则缩小了路由专家读取的权重和发往它们的数据。
    embedding:
      title: 这么大的表为什么这么便宜？
      text: 每一步只读取本步 token 对应的行，所以这张表占显存，却几乎不占时间。TP 按词表切分它。
    head:
      title: 最后一步的开销是什么？
      text: 输出头为每条序列的最后一个 token 给整个词表打分，然后采样。它每步读一遍整个矩阵，在小模型中最为明显。
    hyper_connection:
      title: 多条残差流的开销是什么？
      text: 残差由多条流组成，在每个子层前后混合。权重很少，开销在于每一层都要读写每条流。
    attention_residual:
      title: 回看前面的层要付出什么？
      text: 每个子层读取当前累加值与前面各层快照的 softmax 加权混合。快照越密，要读的就越多。
    post_norm:
      title: 多一次归一化的开销是什么？
      text: 每层的两个子层之后各有一次归一化。它几乎没有权重，decode 时的开销主要是启动 kernel。
    lookup_table:
      title: 参数为什么可以不占时间？
      text: 每个 token 只读取哈希 n-gram 表中的几行，所以它们占容量，却几乎不占带宽。这些行切分在各 GPU 上，或放在主机内存中。
