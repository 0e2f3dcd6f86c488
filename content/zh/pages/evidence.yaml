input:
  dataset: 数据表
  scored: 指标
  only_table: Kernel
  only_gpu: GPU
  only_engine: 引擎
  only_model: 模型
  only_dtype: 精度
dataset:
  serving: 服务压测
  serving_cookbook: SGLang cookbook
  training: 训练实测
  nccl_tests: nccl-tests
  capacity: "启动日志"
  gemm: GEMM
  moe: 路由专家
  attention_decode: 注意力 decode
  attention_prefill: 注意力 prefill
  mla_decode: MLA decode
  mla_prefill: MLA prefill
  linear_attention: 线性注意力
  sparse_attention: 稀疏注意力
  collectives: 集合通信
  moe_dispatch: 专家分发
scored:
  time: 耗时
  tpot: TPOT
  ttft: TTFT
  model_out_tpot: TPOT（留出整个模型）
  model_out_ttft: TTFT（留出整个模型）
  time_per_token: 每 token 的 GPU 时间
  throughput: 每 GPU token/s
  model_out_throughput: 每 GPU token/s（留出整个模型）
  cache: "缓存"
  weights: "权重"
  train_dense: 训练步（稠密）
  train_moe: 训练步（MoE）
evidence:
  all: 全部
  nccl: 单独的 NCCL
  failed: 测量数据未能加载，请刷新页面重试。
  reported: 他人报告
  evidence: 证据
  source: 来源
  measured: 实测值
  estimate: 留出估计值
  error: 误差
  not_scored: 未评分
  speculative: 投机解码
  measured_figure: "{name} 实测值"
  estimate_short: 估计值
  setup: 测量对象
  rows: 行数
  row: 一行数据
  band: 25% 以内
  gib_band: "1 GiB 以内"
  started: "已启动"
  not_started: "因显存不足而失败"
  logged_cache: "日志中的缓存（每 GPU，GiB）"
  cache_error: "建模值 − 日志值（GiB）"
  some_of: "{some} / {all}"
  fraction: "显存比例 {value}"
  diagonal: 完全一致
  mean: 平均
  median: 中位数
  setting: 配置
  run: "{model}，{count}\u00a0×\u00a0{gpu}，{engine}"
  load: "输入 {isl}，输出 {osl}，并发 {concurrency}"
  training_load: "{seq} token，micro-batch {micro_batch}，batch {global_batch}"
  framework: 框架
  no_engine: 训练实测不区分引擎。
  nothing: 没有符合条件的测量。
  no_model: Kernel 不区分模型。
  previous: 上一页
  next: 下一页
  range: "第 {first}–{last} 行，共 {count} 行"
appendix_accuracy:
  title: 准确度
  answer: "在未参与拟合的测量上，单个 kernel 的平均误差为 {kernels}，每个输出 token 的耗时（TPOT）为 {tpot}，首 token 延迟（TTFT）为 {ttft}。留出整个模型时，TPOT 的误差为 {model_out}。训练的误差中位数，稠密模型为 {dense}，MoE 为 {moe}。KV 缓存大小的误差中位数为 {cache}。"
  basis: 公开的测量值与建模口径的对比。误差指 |估计值 / 实测值 − 1|。
  kernels: 全部 kernel
  mean_of: "{name} 平均误差"
  median: 中位数 {error}
  count: "{count} 行"
  model_out: 留出整个模型 {error}
  cookbook_tile: Cookbook TPOT 误差在 25% 以内
  never_fitted: "{count} 次压测，从未参与拟合"
  by_table: 各数据表的误差
  on_cookbook: "{name}（cookbook）"
  on_cookbook_plain: "{name}（cookbook：普通解码）"
  on_cookbook_speculative: "{name}（cookbook：投机解码）"
  breakdown: 按模型、GPU 和引擎
  training: 训练吞吐
  training_note: 每次训练的估计值，都来自没见过该模型在该 GPU 上任何数据的拟合。
  training_rows:
    dense: 稠密
    dense_500w: 500 W 的 H100
    dense_other: 其他 GPU
    moe: MoE
    models_left_out: 留出整个模型
    baseline: 对照：6N，40% MFU
  releases: 训练：按软件版本
  releases_note: 估计值同上。nemo 是 NVIDIA 的容器，mcore 是 Megatron-Core 的某次提交，只有日期的是 torchtitan。
  cache_errors: "缓存大小与启动日志对比"
  cache_errors_note: "vLLM 或 SGLang 的每次启动，都由未见过该模型任何启动记录的拟合来估算。位于横线上方表示 rooflab 给出的缓存多于引擎实际得到的。"
  capacity: "显存（留出整个模型）"
  capacity_note: "误差以单个 GPU 上的 GiB 计，因为缓存接近零时百分比会失真。日志均非来自 vLLM 0.35、SGLang 1.0 或 TensorRT-LLM，也都没有使用投机解码，因此相应的规则未在此检验。"
  capacity_median: "误差中位数"
  capacity_p90: "第 90 百分位"
  refused: "实际已启动却被判为放不下"
  foreseen: "预见到的失败"
  ranges: 80% 区间
  ranges_note: 以建模耗时的倍数表示。覆盖率是用其他模型定出区间，再拿每个模型的压测来检验。
  low: 下限
  high: 上限
  coverage: 覆盖率
  peer: 与 {name} 对比
  peer_note: 同一批服务压测；每个工具只按它给出答案的行评分。
  agreement: 预测值对比实测值
  worst: 最差的情形
  worst_note: "所选表中偏差最大的行，每种配置一行。"
  cookbook_note: 这些压测从未参与拟合。投机解码的行按 MTP 和公开的接受长度估算；未公开接受长度的不评分。
appendix_kernels:
  title: 实测 kernel
  answer: "{gpu} 有 {count} 条 kernel 计时，{cells} 组效率参数中有 {own} 组由它们拟合，其余借用最接近的一组。"
  stand_in: "{gpu} 没有实测的 kernel，其数字属于外推，由 {other} 代替。"
  basis: 由 NVIDIA 单独计时（AIConfigurator，Apache-2.0）。FLOPs 和字节数由 rooflab 计算。
  roofline: 在 Roofline 上的位置
  roofline_note: 高于斜线的点，数据留在了 L2 中。没有算术运算的 kernel 不画出。
  links: 集合通信
  links_note: 小消息受延迟限制，只有大消息才能跑满链路。
  message: 消息大小
  link_rate: 每块 GPU 每秒发送的字节
  efficiency: Kernel 效率
  efficiency_note: 按引擎和变体列出的拟合参数。误差是留出行上的中位数。
  variant: 变体
  own_cells: "{cells} 组中 {own} 组有实测"
  cells_of: 取自 {gpu}
  fitted: "{rows} 行 · {error}"
  borrowed: 借用 {cell}
  engines: 引擎带来的开销
  engines_note: 在服务压测上拟合。若这块 GPU 上没有压测，取值由引擎和 GPU 架构决定。
  parameter: 参数
  family:
    linear_decode: 线性注意力 decode
    linear_prefill: 线性注意力 prefill
  runs: 这块 GPU 上的压测次数
appendix_data:
  title: 数据
  answer: "{table}：{count} 条公开测量中的 {shown} 条，每条旁边是未见过它的拟合给出的估计值。"
  find: 搜索
  find_hint: 关键词，或 列名=值
  estimate: "{name} 估计值"
  error: "{name} 误差"
