term:
  # Parameters of the modeled basis
  floor: 该 kernel 单独运行时的固定耗时
  floor_kept: 固定耗时在步内与单独运行时之比
  decode_pace: kernel 在 decode 步内与单独运行的耗时之比
  prefill_pace: kernel 在 prefill 步内与单独运行的耗时之比
  decode_correction: 按你的实测得出的 decode 步内 kernel 系数
  prefill_correction: 按你的实测得出的 prefill 步内 kernel 系数
  collectives_correction: 按你的实测得出的集合通信系数
  fixed_correction: 按你的实测得出的固定耗时系数
  host_correction: 按你的实测得出的主机启动系数
  front_end_correction: 按你的实测得出的前端耗时系数
  sharpness: 两项耗时的重叠程度，为 1 时直接相加
  efficiency: kernel 达到 Roofline 上限的比例
  compute_efficiency: kernel 的算力利用率
  memory_efficiency: kernel 的显存带宽利用率
  link_efficiency: 一次传输达到的链路带宽比例
  input_passes: 额外读写矩阵乘输入的遍数
  tile_share: 无法掩盖的耗时，相对于单个 tile 的耗时
  row_passes: 每个 token-专家对的访存遍数
  token_passes: 每个路由 token 的访存遍数
  spare_groups: 头分组过少的代价，折算为分组数
  spare_waves: wave 未填满的代价，折算为 wave 数
  spare_ranks: 通信组较小的代价，折算为 rank 数
  ramp_keys: query tile 的启动代价，折算为序列长度
  ramp_dims: Softmax 开销，折算为额外的头维度
  ramp_s: 集合通信爬升到满带宽的时间尺度
  rank_s: 互联域内每个 rank 带来的固定耗时
  group_s: SM 处理每个头分组的固定耗时
  head_s: SM 处理每序列每个头的固定耗时
  query_s: SM 处理每个 query 的固定耗时
  key_s: 单个 SM 遍历每个 key 的耗时
  token_s: 每个 token 增加的耗时
  expert_skew: 专家热度的标准差与均值之比
  kernel_gap: 相邻 kernel 之间的空闲时间
  host_launch: 不走 CUDA Graph 时 CPU 下发一个 kernel 的耗时
  scan_launches: 一层分块扫描所需的 CPU 调用次数
  latent_launches: 一层 MLA 核心所需的 CPU 调用次数
  experts_launches: 一层路由专家所需的 CPU 调用次数
  on_amd: 是否为 AMD 的 GPU
  compute_capability: CUDA 计算能力，其他 GPU 为 0
  tensor_share: 该产品被限制到的芯片 Tensor Core 速率比例
  best_gemm_share: 该 GPU 实测最佳 GEMM 达到的峰值比例
  host_launches: 不走 CUDA Graph 时 CPU 每步下发的 kernel 数
  side_launches: 每步中在关键路径之外运行的 kernel 数
  side_exposed: 侧流超出其 roofline 的耗时中拖慢该步的比例
  step_overhead: 调度器每步的固定耗时
  sequence_overhead: 调度器处理每条序列的耗时
  l2_bytes: GPU 的 L2 缓存容量
  l2_miss_share: 实际付出的 HBM 耗时比例，在 step 内为 1
  l2_saving: 单独测试时，L2 命中省下的 HBM 耗时比例
  l2_reach: 单独测试时，数据可驻留的 L2 容量比例
  passes_s: 额外读写输入的耗时
  output_passes: 读写矩阵乘输出的遍数，如写出和缩放
  held_expert_s: 本 rank 每持有一个专家的排序与簿记时间
  spare_rows: 大 batch 下每个专家的 tile 增加的行数
  tiled_rows: 计入 tile 补齐后的行数
  merge_s: 长上下文分给多个 SM 后，合并结果的耗时
  wide_cost: 头维度超过 128 后，每多 128 带来的减速
  head_slowdown: 头维度使注意力计算变慢的倍数
  query_tile_s: 单个 SM 算完 128 个 query 的全部 key 的耗时
  heads_per_sm: 所有序列的头平均分到每个 SM 的个数
  head_token_s: 单个 SM 处理一个头的一个 token 的耗时
  wide_s: 第 5 至第 16 个 rank 各自增加的延迟
  switch_s: 改用大消息协议后增加的延迟
  switch_bytes: 集合通信切换协议时，每个 rank 分到的消息字节数
  protocol_s: 当前消息大小下，大消息协议带来的延迟
  read_s: 以满带宽读取矩阵乘操作数的耗时
  write_s: 写出矩阵乘输出的耗时
  tile_load_s: 单个 SM 以其分到的带宽读取 128 个输出的权重的耗时
  tiled_width: 补齐到 128 的倍数后的专家宽度
  expert_slots: 一个 rank 的缓冲区能容纳的 token-专家对数
  slot_share: 缓冲区中每个位置（无论是否占用）的代价，相对于一行的矩阵乘
  padding_rows: 每个被激活的专家因 tile 补齐多算的行数
  unpack_s: 解包量化权重的时间
  sort_s: 把大 batch 的 token 按专家排序的耗时
  softmax_s: 除矩阵乘外，SM 处理一个头分组的一个 key 的耗时
  dim_s: 头的每个维度带来的启动耗时
  expert_s: all-to-all 中该层每个专家带来的固定耗时
  exchange_sms: 发送 all-to-all 的 token 的 SM 数
  halves: 一步被拆成的批次数
  exchange_s: 把 token 送往专家并取回的 all-to-all 耗时
  overlap_window_s: 另一个半批次传输期间可以运行的 kernel 耗时
  hidden_exchange_s: 被双批次重叠掩盖的 all-to-all 耗时
