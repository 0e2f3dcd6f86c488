# 由模型翻译。键与占位符必须与 en.yaml 一致。
language:
  name: 中文
  tag: zh-Hans
site:
  title: rooflab：大模型 Roofline 实验室
  description: 选一个模型和一块 GPU，在 Roofline 上逐个 kernel 查看一步推理的耗时。
  needs_script: rooflab 在浏览器中计算所有数字，需要启用 JavaScript。
  skip: 跳到正文
  sections: 栏目
  pages: 页面
  settings: 设置
  language: 语言
  theme: 切换浅色与深色
  footer: 全部计算都在你的浏览器中完成，不上传任何数据。
tab:
  overview: 概览
  arch: 架构
  infer: 推理
  train: 后训练
  rl: 强化学习
  hw: 硬件
  profile: 性能剖析
  appendix: 附录
input:
  model: 模型
  hw: GPU
  topology: 拓扑
  engine: 引擎
  layout: 并行方式
  basis: 口径
  phase: 阶段
  batch: Batch
  context: 上下文
  chunk: Prefill 分块
  weights: 权重
  expert_weights: 专家权重
  kv: KV cache
  state: 循环状态
  transport: 专家通信
  overlap: 通信重叠
  tables: 查找表
  replay: Prefill 中的靠后层
  memory_fraction: 显存占比
  vs: 对比对象
  metric: 显示
  spec: 修改后的模型
  gpu_spec: 自定义 GPU
  isl: 输入长度
  osl: 输出长度
  concurrency: 并发数
  min_length_ratio: 最短长度比例
  rounds: 轮数
  max_requests: 并发运行上限
  prefill_mode: 分块 prefill
help:
  model: 模型 id、内置模型的 Hugging Face id，或规格文件、config.json 的路径。
  hw: GPU 的 id，或其规格文件的路径。
  topology: GPU 之间的连接方式，默认为该 GPU 的常见方式。
  engine: 推理引擎，采用其默认值和集合通信方式。vllm@0.19 表示按该版本的方式确定缓存大小。
  layout: tp、dp、ep、dcp、pp 的任意组合，如 tp8ep8 或 tp2dp4ep8。默认为放得下的最小预设。
  basis: 理想值是下界，逐算子是每个 kernel 各自的 Roofline，建模值是预测。
  phase: 一步 decode，或整条 prompt 的 prefill。
  batch: 整个部署中的序列数；prefill 时为 prompt 数。
  context: 每条序列或 prompt 的 token 数。32k 即 32,768。
  chunk: 每步 prefill 的 token 预算。0 表示引擎默认值。
  weights: 注意力投影和稠密 MLP 的格式。若 checkpoint 通体只用一种格式，专家也随之改变。
  expert_weights: 路由专家的格式。
  kv: KV cache 的格式。
  state: 线性注意力和 Mamba 状态的格式。
  transport: 注意力 DP 下 token 如何送达专家。
  overlap: 双批次重叠把一步拆成两半，一半做 all-to-all 时另一半计算。
  tables: n-gram 查找表存放的位置。
  replay: 可以跳过大部分 prompt 的层是否跳过。
  memory_fraction: 含义与所选引擎一致：vLLM 指全部显存的比例，SGLang 指权重和缓存所占的比例，TensorRT-LLM 指剩余显存中缓存所占的比例。0 为引擎默认值，空间不足时自动调高。
  specs: 存放更多规格文件的目录，可重复指定。
  json: 以国际单位输出一个 JSON 对象。
  pick: 只保留这些 JSON 字段。
  explain: 输出某个数字（名称同 JSON）的公式；在 infer 中也可以是某个 kernel。
  depth: 公式展开的层数。
  out_spec: 同时把模型规格写入此文件。
  out_site: 生成站点的目录。
  plotly_js: 用来替换完整版的 Plotly 包。
  isl: 每个请求的 prompt token 数。
  osl: 每个请求的输出 token 数。
  concurrency: 客户端在整个部署上保持的请求数。
  min_length_ratio: 长度在标称值的这一比例与标称值之间均匀分布。1 表示长度固定。
  rounds: 一次测试中每个客户端发送的请求数。
  max_requests: 整个部署中服务器同时运行的最大请求数。0 表示以缓存能容纳的为准。
  prefill_mode: prefill 分块是单独占一步，还是与正在 decode 的序列同处一步。
  all: 列出所有行，而不只是偏差最大的 {count} 行。
  out_fit: 写入校准结果的目录。默认覆盖内置的校准。
  only: 只重新拟合一部分，其余部分保持不变。
command:
  build: 生成静态站点。
  infer: 逐个 kernel 估算一步 decode 或一次 prefill。
  list: 列出模型、GPU、拓扑、引擎和并行方式。
  model: 统计模型的参数量和 cache。
  serve: 预测推理服务压测的延迟与吞吐。
  check: 预测实测表、vLLM 或 SGLang 的压测结果或 nccl-tests 日志，并给出误差。
  fit: 用内置的实测数据重新拟合建模口径。
cli:
  decode: Decode：batch {batch}，上下文 {context}
  prefill: Prefill：batch {batch}，每条 prompt {context} 个 token
  built: 已生成 {files} 个文件，共 {size}。请打开 {index}
  stage:
    capacity: 正在根据启动日志拟合显存
    network: 在 nccl-tests 上拟合 NCCL
    kernels: 拟合 kernel
    serving: 拟合引擎
    training: 拟合训练
    pages: 渲染页面
    grids: 计算网格
    links: 检查链接
  serve: 推理服务：并发 {concurrency}，输入 {isl} 个 token，输出 {osl} 个
  range: 80% 区间
  from_to: "{low} 至 {high}"
  extrapolated_mark: 外推
  extrapolated: 外推：该 GPU、引擎或精度没有自己的实测数据，借用了最接近的一组，真实值很可能落在区间之外。
  checked: "{file}：已评分 {scored} 行，拒绝 {refused} 行，{unmeasured} 行没有实测值"
  worst: "{count} 行中偏差最大的 {shown} 行。--all 可列出所有行。"
  refused: 第 {line} 行被拒绝：{why}
  more_refused: 另有 {count} 行被拒绝。--all 可全部列出。
  left_out: 所有误差都来自拟合时未见过的行。
choice:
  basis: {ideal: 理想, operator: 逐算子, modeled: 建模}
  phase: {decode: Decode, prefill: Prefill}
  state: {fp32: FP32, bf16: BF16}
  transport: {auto: 引擎默认, gather: Gather 与 scatter, a2a: All-to-all}
  overlap: {none: 无, two_batch: 两个半批次}
  prefill_mode: {auto: 引擎默认, separate: 单独成步, mixed: 与 decode 混合}
  tables: {gpu: 放在 GPU 上, host: 放在主机内存}
  replay: {bounded: 只算 prompt 末尾, full: 计算每个 token}
format:
  auto: 与发布时相同
  bf16: BF16
  fp32: FP32
  fp8: FP8
  fp8_tensor: FP8，逐张量
  fp8_block: FP8，128×128 分块
  fp8_block32: FP8，32×32 分块
  mxfp8: MXFP8
  nvfp4: NVFP4
  mxfp4: MXFP4
  mxfp4_a16: MXFP4，BF16 输入
  int4: INT4，BF16 输入
  int4_group128: INT4，每组 128 个
  fp4: FP4
topology:
  hgx: 8 卡 HGX 节点
  nvl72: NVL72 机柜
  roce: HGX 加 2:1 RoCE
  pcie: 8 卡 PCIe 服务器
  mesh: 8 卡全互联节点
basis_note:
  ideal: 理想：按标称峰值算出的下界，不是预测。
  operator: 逐算子：每个 kernel 按标称峰值取各自的 Roofline。真实的一步会更慢。
  modeled: 建模：已计入 kernel 效率和引擎开销，参数由实测的 kernel 和推理服务数据拟合。
control:
  more: 更多设置
  usual: 常见（{value}）
  auto: 自动（{value}）
  custom: 其他…
  custom_layout: 并行方式，如 tp2dp4ep8
  gpus: "{layout} · {gpus} 卡"
  too_small: "{layout}，放不下"
  engine_default: 默认
  slider: "{name} 滑块"
no_effect:
  expert_weights: 该模型没有专家。
  state: 该模型没有循环状态。
  transport: 需要专家分布在一个流水级的所有 GPU 上。
  overlap: 需要专家之间使用 all-to-all。
  tables: 该模型没有查找表。
  replay: 仅用于 prefill，且模型的靠后层可以跳过大部分 prompt。
action:
  copy_link: 复制链接
  copy_command: 复制命令
  copy_json: 复制 JSON
  copied: 已复制
  copy_failed: 浏览器拒绝了复制，请手动选取下面的文字。
  needs_file: 该命令会读取 {file}，其中是你的改动。请把它保存到运行命令的目录。
  close: 关闭
  dismiss: 知道了
  sort: 按{name}排序
  show_all: 显示全部 {count} 行
  show_fewer: 收起
label:
  estimates: 所有数字都是公式估算，不是实测。
  estimated: 估算
  uncalibrated: 未校准
  fits: 显存放得下
  does_not_fit: 显存放不下
  of: "{used} / {capacity}"
  unconfirmed: 未确认
  assumed: 假定值
  sources: 来源
  waterfall: 从理想到建模
  loading_chart: 正在加载图表…
  chart_failed: 图表库未能加载。数字和表格仍然准确。
  all_layers: 所有层
  layer: 第 {layer} 层
  layers: 第 {layers} 层
  layer_count: 共 {count} 层
formula:
  open: 查看公式
  input: 输入
  hint: 点选任意一项，查看它的来历。
figure:
  step_s: 单步耗时
  ideal_s: 理想耗时
  operator_s: 逐算子耗时
  modeled_s: 建模耗时
  tokens_per_s_per_user: 每用户 token/s
  tokens_per_s_per_gpu: 每卡 token/s
  flops: 每卡计算量
  hbm_bytes: 每卡显存读写
  link_bytes: 每卡互联流量
  used_bytes: 每卡显存
  bound: 瓶颈
  max_batch: 此上下文下的最大 batch
  max_context: 此 batch 下的最长上下文
  tpot_s: 每输出 token 耗时
  ttft_s: 首 token 延迟
  decode_step_s: Decode 单步
  stall_s: 等待 prefill
  prefill_s: Prefill
  queue_s: 排队
  running: 运行中的请求
  max_running: Cache 可容纳的请求
size:
  total_params: 参数量
  active_params: 激活参数量
  weights_bytes: 权重
  kv_bytes_per_token: 每 token 的 KV cache
  kv_bytes_per_sequence: 每条 {context} token 序列的 KV cache
  state_bytes_per_sequence: 每条序列的状态
memory:
  weights_bytes: 权重
  kv_bytes: KV cache
  state_bytes: 循环状态
  activation_bytes: 激活值
  reserve_bytes: 引擎预留
column:
  name: 名称
  hub: Hugging Face id
  memory: 显存
  kernel: Kernel
  block: 模块
  layers: 层
  sizes: 尺寸
  bound: 瓶颈
  calls: 调用次数
  flops: 计算量
  hbm_bytes: 显存读写
  link_bytes: 互联流量
  seconds: 耗时
  share: 占比
resource:
  compute: 算力
  memory: 显存带宽
  link: 互联
  latency: 延迟
class:
  attention: 注意力核心
  linear_attention: 线性注意力
  indexer: 索引器
  projection: 注意力投影
  experts: 路由专家
  mlp: 稠密与共享 MLP
  residual: 归一化与残差
  embedding: 嵌入与输出头
  communication: 通信
  overhead: 引擎开销
effect:
  ideal: 理想
  accounting: 实际读写
  experts_touched: 命中的专家
  serialisation: 串行执行
  launch: 启动与延迟
  efficiency: Kernel 效率
  imbalance: 负载不均
  engine_overhead: 引擎开销
kind:
  embedding: 嵌入
  gqa: GQA
  mla: MLA
  shared_kv: 共享 KV 注意力
  compressor: 压缩器
  indexer: 索引器
  gdn: Gated DeltaNet
  kda: KDA
  mamba2: Mamba-2
  mlp: 稠密 MLP
  moe: MoE
  hyper_connection: 超连接
  attention_residual: 注意力残差
  post_norm: 后置归一化
  lookup_table: 查找表
  head: 输出头
finding:
  no_seat: 权重之外连一个请求也放不下。以下数字假定能腾出空间。
  queueing: Cache 只能容纳 {clients} 个客户端中的 {running} 个。其余需要排队，体现在首 token 延迟上。
  fraction_raised: 引擎的默认值留给缓存的空间太少，因此按显存比例 {fraction} 计算。请用该值启动。
  higher_fraction_fits: 在引擎默认的显存比例下放不下。若把显存比例设为 {fraction}，且并发运行上限不高于批大小，则可以放下。
  limit_lowered: 为节省显存，服务器每个 rank 最多运行 {most} 个请求，从而缩小其 CUDA 图和采样器。
  chunk_lowered: 默认预填充分块的激活值会挤占缓存，因此按 {tokens} 个 token 的分块计算。
  fraction_too_high: 该显存比例留给激活值和 CUDA 图的空间不足，服务器会耗尽显存。不超过 {most} 是安全的。
  limit_too_high: 该并发运行上限所需的缓冲区占满了空间。调低上限即可放下。
  state_slots: 该引擎默认为每个运行中的请求预留 {slots} 份循环状态，因此能同时运行的请求比单步容纳得下的少。
  in_step: 长度相同时，该引擎会让客户端步调一致，每个请求都要等整批 prefill 的一半左右。长度有差异时不会如此。
  too_many_gpus: 该并行方式需要 {gpus} 块 GPU，而此拓扑只有 {most} 块。
  no_scale_up: 这块 GPU 只有 PCIe 互联，只能使用 PCIe 拓扑。
  ep_without_experts: 该并行方式含有 EP，而此模型没有专家。
  ep_divides_gpus: EP {ep} 必须整除一个流水级的 {gpus} 块 GPU（TP × DP）。
  ep_divides_experts: EP {ep} 必须整除专家数 {experts}。
  dcp_divides_tp: DCP {dcp} 必须整除 TP {tp}。
  dcp_above_copies: DCP {dcp} 必须整除每个 KV 头的副本数，此处为 {copies}。
  pp_above_layers: PP {pp} 的级数多于 {layers} 层。
  a2a_needs_full_ep: All-to-all 要求 EP 大于 1 且等于 TP × DP。
  tp_divides_heads: TP {tp} 必须整除头数 {heads}。
  tp_divides_width: TP {tp} 必须整除前馈宽度 {width}。
  expert_tp_divides_width: 每个专家切分到 {tp} 张 GPU 上，该数必须整除专家宽度 {width}。
  tp_divides_kv_heads: TP {tp} 与 KV 头数 {kv_heads} 必须成整数倍。
  tp_divides_groups: TP {tp} 与分组数 {groups} 必须成整数倍。
  kv_heads_divide_heads: Key 头数 {kv_heads} 必须整除头数 {heads}。
  groups_divide_heads: 分组数 {groups} 必须整除头数 {heads}。
  top_k_above_experts: Top-k {top_k} 大于专家数 {experts}。
  kv_heads_copied: TP 为 {tp}，KV 头却只有 {kv_heads} 个，因此 {copies} 块 GPU 存着相同的 cache，再加大 TP 也不会让它变小。DCP 或注意力 DP 才可以。
  latent_copied: 所有头共用一个缓存向量，因此 {copies} 块 GPU 存着相同的 cache，再加大 TP 也不会让它变小。DCP 或注意力 DP 才可以。
  past_max_context: 上下文超出了该模型设计的 {most} 个 token。
  widened: 这块 GPU 没有对应权重格式的计算单元，只省字节，计算仍用 BF16。
  idle_ranks: Batch 为 {batch} 时，{slots} 个 DP rank 与流水级中会有一部分空闲。
  past_graph_cap: 单个 rank 的 batch 超过了最大的 CUDA graph（{cap}），每个 kernel 都要由主机启动。
unconfirmed:
  chunked_flops: 循环层的分块 prefill kernel 的计算量取决于块大小。这里采用循环形式的计算量。
  index_key_size: 各引擎 cache 中一个索引 key 的大小。这里让它跟随 KV 格式。
  gated_config: 正式的 config.json 需授权才能获取。这些尺寸是 transformers 的默认值，与 checkpoint 的元素总数相符。
  gate_conflict: 官方规模为何是 816B / 42B。Checkpoint 中有完整的输出门，合计 820B / 46B，这里按后者计算。
  count_unchecked: 参数量与官方的 552B 一致，但未与 checkpoint 的文件头核对。
  grouped_output_format: 分组输出矩阵是 FP8 还是 BF16。这里采用 FP8。
  replay_boundary: 第 20 层是否处理每个 prompt token。这里只有它的压缩器如此。
error:
  expert_split: moe_tp × moe_ep 必须等于 GPU 数 {gpus}
  layout: 无法识别并行方式“{value}”：请写出 tp、dp、ep、dcp、pp 的大小，如 tp8ep8
  range: "{name} 为“{value}”：请给出 {low} 到 {high} 的整数"
  range_real: "{name} 为“{value}”：请给出 {low} 到 {high} 的数"
  choice: "{name} 为“{value}”：{fix}"
  engine_release: 无法从“{value}”判断版本：请给出版本号（如 0.19）或日期（如 2026-04）
  no_earlier_release: 只知道 {engine} 当前版本的规则：请去掉 @ 及其后的内容
  option: 未知选项 {name}：{fix}
  shapes: 这些数组无法一起广播：{shapes}
  refused: "{model} 无法以 {layout} 运行。{reason}"
  pick: --pick：没有字段 {name}：{fix}
  no_fields: 它的上一级没有字段
  explain: 没有名为“{name}”的数字或 kernel：{fix}
  explain_array: 公式只针对单个问题，不适用于数组
notice:
  bad_value: 链接中的 {name} =“{value}”已忽略。{why}
  unknown_key: 链接中的“{name}”不是设置项，已忽略。
  page_failed: "无法加载页面 {route}。请检查网络连接后刷新。"
  unknown_page: 没有“{value}”这个页面。
  newer_link: 该链接的格式版本为 {value}，本站不认识，已尽量读取。
  dropped: "{name}“{value}”不再适用，已恢复默认。{why}"
  unknown_choice: 它不在可选项中。
  whole_number: 请给出 {low} 到 {high} 的整数。
  number: 请给出 {low} 到 {high} 的数。
  duration: 请输入不超过一天的时间，例如 12.5、12.5 ms 或 850us。
  layout: 请写出 tp、dp、ep、dcp、pp 的大小，如 tp8ep8。
cli_score:
  network: nccl-tests，留出整套系统
  all_sizes: 所有大小
  large: 大于 64 MiB
  small: 不超过 64 MiB
  line: 行
  measured: 实测
  modeled: 建模
  ideal: 理想
  measured_ttft: 实测 TTFT
  modeled_ttft: 建模 TTFT
  error: 误差
  scored: 行数
  mape: 平均误差
  median_error: 误差中位数
  within_25: 误差 25% 以内
  bias: 偏差
  pearson: Pearson r
  kernels: Kernel
  all_kernels: 所有表
  serving: 推理服务
  training: 训练
  dense: 稠密
  moe: MoE
  baseline: 6N，40% MFU
  tokens_per_s: tok/s/GPU
  groups_left_out: 留出配置
  models_left_out: 留出模型
  cookbook: SGLang cookbook
  cookbook_plain: cookbook，普通解码
  cookbook_speculative: cookbook，投机解码
table:
  not_a_path: 表必须是文件路径，而不是 {kind}
  unreadable: 无法读取：{why}
  damaged: gzip 文件已损坏或不完整
  too_large: 超过了 {limit} MB 的上限，请拆分
  too_long: 超过了 {limit} 行的上限，请拆分
  workbook: 这是工作簿（xlsx、xls、ods）或 zip 文件，请把工作表另存为 CSV
  binary: 不是文本文件，请把表另存为 CSV
  empty: 文件是空的
  no_rows: 表只有表头，没有数据行
  no_header: 没有找到含 gpu、engine 以及 time_us、tpot_ms 或 kv_gib 等列、以逗号、分号或制表符分隔的表头；各列见 docs/cli.md
  only_h100: version 中的 500w 标记指 H100 的一种变体，而此行是其他 GPU
  past_domain: "{gpus} 张 GPU 超出了单个 {fabric} 域（{most} 张）；请在 fabric 中填写域之间的网络"
  usual_nic: "{gpu}：未给出网卡速率，按其常见的每 GPU {rate} Gb/s 计（{count} 行）。"
  lacks: "{format} 格式还需要 {names}"
  which: 该行可能是 {formats} 中的任何一种，请在 kernel 列中指明
  blank: "{name} 没有值"
  twice: "{name} 出现了两次，分别为“{a}”和“{b}”，请删去一列"
  ambiguous: "{name} 为“{value}”，可能是 {small} 也可能是 {large}；请去掉千位分隔符，或不要恰好写三位小数"
  open_quote: 引号没有闭合
  short_row: 表头有 {columns} 列，该行只有 {cells} 格
  long_row: 该行有 {cells} 格，而表头只有 {columns} 列；含分隔符（如小数逗号）的单元格请加引号
  must_divide: "{part}（{a}）必须整除 {whole}（{b}）"
  above: "{name} 为 {value}，大于 {limit}（{most}）"
  topology: 该 GPU 的拓扑所能连接的数量
  decode_step: 一步 decode 的长度
  zero: "{name} 为 0，而该 kernel 需要它"
  other_unit: 该表对 {column} 评分，而此行没有这一列；kernel、推理服务与训练请分开存放
  not_finite: 这些尺寸算不出有限的耗时
  all_refused: "{file}：没有可以评分的行。第 {line} 行：{why}"
  unmeasured: "{file}：各行已预测但未评分，因为都没有 {column}"
  in_sample: "内置的 kernel 表、推理服务表、启动日志表、训练表和 nccl-tests 表参与了拟合，因此它们在这里的误差是样本内的。留出行上的误差见站点的 #appendix/accuracy。"
