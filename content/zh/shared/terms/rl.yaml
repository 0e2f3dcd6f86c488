term:
  length_sigma: 回答长度取对数后的标准差
  median_response: 回答长度的中位数（token）
  normal_share: 正态分布中低于某个标准分的比例
  normal_score: 对数长度偏离中位数的标准差个数
  tokens_so_far: 到此位置为止每个回答的平均 token 数
  positions_so_far: 这些 token 的位置之和
  mean_position: 平均每个 token 在其回答中的位置
  capped_spread: 截断后的长度离散度
  rollout_replicas: 参与生成的引擎副本数
  busy_replicas: 分到提示的副本数
  replica_prompts: 最忙副本的提示数
  replica_responses: 最忙副本的回答数
  replica_max_running: 在此长度下一个副本能同时运行的回答数
  max_wave_size: 可同时开始且不会撑满缓存的回答数
  last_wave: 不再有排队时仍在运行的回答数
  replica_excess: 最慢副本的 token 数比平均多出的比例
  effective_responses: 一个副本中可能最后结束的回答数
  started_responses: 趁还很短时一起开始的回答数
  late_prompts_per_step: 在同一步得到位置的排队提示数
  evicted_responses: 缓存填满时被逐出的回答数
  cache_tokens: 一个副本的缓存可容纳的 token 数
  first_prefill_s: 预填充一起开始的提示
  late_prefill_s: 预填充排队的提示
  evicted_prefill_s: 重新预填充被逐出的回答
  running_share_kept: 回答变长后仍保留的位置比例
  queued_responses: 批次开始排空之前完成的回答数
  earlier_waves: 这些回答相当于多少个满批
  synchronised_waves: 同一波回答同时结束的程度
  full_steps: 满批时的解码步数
  rollout_stage: 解码的阶段，0 为满批
  stage_edge: 排空阶段开始或结束的位置
  stage_tokens: 每个回答在此阶段的平均 token 数
  stage_batch: 此阶段仍在生成的回答数
  stage_context: 此阶段的平均上下文长度
  stage_concurrency: 此阶段同时解码的回答数
  stage_waves: 回答轮流使用缓存的轮数
  stage_steps: 此阶段每个运行中的回答新增的 token 数
  stage_share: 此阶段计入的比例
  rollout_stage_s: 一个解码阶段的时间
  rollout_prefill_s: 一个副本的全部预填充
  rollout_decode_s: 最慢副本的解码时间
  early_finish_s: 副本平均等待最慢副本的时间
  responses: 一轮迭代的回答数
  mean_sequence: 一个提示加一个平均长度的回答
  trained_tokens: 一轮迭代中训练读取的 token 数
  packed_sequence: 平均每个 token 所在序列的长度
  longest_sequence: 一个提示加一个达到上限的回答
  train_s: 本轮迭代的全部优化器步
  logprob_s: 计算对数概率的前向
  offloaded_bytes: 一块训练 GPU 的权重与优化器状态
  offload_s: 把训练状态移到主机再移回
  handover_s: 权重的同步、导出与加载，以及训练状态的卸载
  iterations_in_flight: 同时生成回答的迭代轮数
  share_of_cap: 截断后的平均长度占上限的比例
  mean_over_cap: 截断前均值的估计，以长度上限的倍数表示
  mean_before_cap: 截断之前的平均回答长度
  forward_traffic_s: 前向中未被其他工作掩盖的通信
  forward_waits_s: 等待主机和最慢流水级的时间中属于前向的部分
  logprob_pass_s: 对一次更新的序列做一遍前向，含通信和流水线气泡
  rollout_pace: Rollout 耗时相对于调优过的服务器上相同步骤的倍数（拟合值）
  moe_trainer_pace: RL 中 MoE 训练耗时相对于预训练中相同步骤的倍数（拟合值）
  refit_rate: 每秒收集、转换并加载的 BF16 权重（拟合值）
  switch_rate: 共置 GPU 在引擎与训练之间切换的速率，按每秒 BF16 权重计（拟合值）
  refit_s: 导出训练端权重并载入引擎的时间，不含链路传输
  bf16_model_bytes: BF16 格式的整个模型
  rollout_overhead_s: RL 框架给引擎各步增加的时间
  trainer_overhead_s: RL 框架给训练各步增加的时间
  busy_gpu_s: 有工作的 GPU 秒数
  model_bytes: 整个模型的权重
  shard_bytes: 单张 rollout GPU 上的权重
  trainer_gpus: 训练侧 GPU 数
  rollout_gpus: 生成侧 GPU 数
  sync_rate: 两侧之间单张 GPU 的速率
  sync_s: 权重的传输时间
