appendix_glossary:
  title: 术语表
  intro: 本站所用的行业术语。在任何页面上，点开带浅色虚线的术语即可看到定义。
  all: 全部术语 →
input:
  tour: 导览的步骤
glossary:
  roofline:
    name: Roofline
    words: Roofline|roofline|屋顶线
    text: 一张图，给出 GPU 在每种计算强度下最多能达到的 FLOP/s：取峰值算力与“显存带宽 × 计算强度”中较小的一个。
  intensity:
    name: 计算强度
    words: 计算强度|算术强度
    text: kernel 每读写一字节显存所做的浮点运算次数。
  ridge:
    name: 拐点
    words: 拐点
    text: Roofline 两条屋顶线相交处的计算强度，等于峰值算力除以显存带宽。低于它时速度由显存决定，高于它时由算力决定。
  memory_bound:
    name: 访存受限
    words: 访存受限|显存受限|受限于显存带宽
    text: 指搬运数据比做运算更耗时。提高带宽或减少字节数能加速，提高算力则不能。
  compute_bound:
    name: 计算受限
    words: 计算受限|算力受限|受限于算力
    text: 指做运算比搬运数据更耗时。提高算力能加速，提高带宽则不能。
  flop:
    name: FLOP
    words: FLOP/s|FLOP
    text: 一次浮点运算，一次乘加算两次。FLOPs 是次数，FLOP/s 是速率。
  hbm:
    name: HBM（高带宽显存）
    words: HBM
    text: GPU 芯片旁存放权重和 KV cache 的显存。这里也用它指没有 HBM 的显卡上的 GDDR 显存。
  kernel:
    name: kernel（核函数）
    words: kernel
    text: 在 GPU 上启动的一个函数，例如一次矩阵乘或一次归一化。一步要运行几百到几千个。
  gemm:
    name: GEMM（矩阵乘）
    words: GEMM|矩阵乘法|矩阵乘
    text: 矩阵乘法。M × K 的矩阵乘以 K × N 的矩阵需要 2MKN 次浮点运算。
  cuda_graph:
    name: CUDA graph
    words: CUDA graph|CUDA Graph|CUDA 图
    text: 预先录制、一次启动即可重放的 kernel 序列，用来节省 CPU 时间。引擎只录制若干种 batch 大小，其余向上补齐。
  prefill:
    name: prefill（预填充）
    words: prefill|预填充
    text: 读入提示词的阶段：所有 token 一起通过模型，写入 KV cache，并给出第一个输出 token。
  decode:
    name: decode（解码）
    words: decode|解码
    text: 生成回复的阶段。不用投机解码时，每一步为 batch 中的每条序列生成一个新 token。
  chunked_prefill:
    name: 分块 prefill
    words: 分块 prefill|分块预填充|chunked prefill
    text: 按固定的 token 预算分块处理长提示词。它限制了激活占用的显存，也让 decode 能与各块同行或穿插其间。
  batch:
    name: batch（批）
    words: batch|批大小
    text: 一步中一起处理、共用一次权重读取的序列。在推理中，这里按整个部署计数。
  continuous_batching:
    name: 连续批处理
    words: 连续批处理|continuous batching
    text: 请求在每一步都可以加入或离开 batch 的调度方式，不必等最长的请求结束。
  concurrency:
    name: 并发数
    words: 并发数|并发
    text: 同时在处理的请求数。在闭环压测中，每个客户端在上一个请求结束后立即发出下一个。
  ttft:
    name: TTFT（首 token 时延）
    words: TTFT
    text: 从发出请求到收到第一个输出 token 的时间，即排队加 prefill。
  tpot:
    name: TPOT（每个输出 token 的时间）
    words: TPOT
    text: 第一个 token 之后，一个请求相邻输出 token 的平均间隔。其倒数就是单个用户看到的每秒 token 数。
  lengths:
    name: ISL 与 OSL
    words: ISL|OSL
    text: 输入与输出序列长度：一个请求的提示词和回复各有多少 token。
  disaggregation:
    name: PD 分离
    words: PD 分离|分离式部署|分离部署
    text: 把 prefill 和 decode 放在不同的 GPU 上，每个请求的 KV cache 从前者传给后者。这样提示词不会打断 decode。
  speculation:
    name: 投机解码
    words: 投机解码
    text: 由廉价的草稿模型提出若干 token，再由主模型在一步中全部验证。采用精确验证时，输出分布不变。
  mtp:
    name: MTP（多 token 预测）
    words: MTP
    text: 为预测更靠后的 token 而训练的附加层。推理时可用作投机解码的草稿模型。
  kv_cache:
    name: KV cache
    words: KV cache|KV 缓存|KV
    text: 保存下来的此前每个 token 的键和值，使注意力不必重算。在全注意力中它随上下文增长，每一步 decode 都要全部读一遍。
  paged_kv:
    name: 分页 KV cache
    words: 分页 KV cache|分页 KV|PagedAttention
    text: 把 KV cache 存在按需分配的定长块中。一条序列最多浪费最后一块的一部分。
  prefix_caching:
    name: 前缀缓存
    words: 前缀缓存
    text: 保留此前提示词的 KV cache，使开头相同的请求只需 prefill 其余部分。
  gqa:
    name: GQA（分组查询注意力）
    words: GQA|分组查询注意力|KV 头
    text: 一组查询头共用一个键头和一个值头的注意力。KV cache 的大小与 KV 头数成正比。
  mla:
    name: MLA（多头潜在注意力）
    words: MLA|潜在注意力
    text: 每个 token 只缓存一个由所有头共用的小潜向量，而不缓存各头的键和值。张量并行无法按头切分这份缓存。
  window:
    name: 滑动窗口
    words: 滑动窗口|滑窗
    text: 只关注最近固定数量 token 的注意力。超过这个长度后，该层的缓存和 decode 时间不再增长。
  sparse_attention:
    name: 稀疏注意力
    words: 稀疏注意力|DSA
    text: 只关注此前 token 中选出的一部分，例如索引器得分最高的 k 个。读取的缓存更少，但其余部分仍要保存。
  indexer:
    name: 索引器
    words: 索引器
    text: 为稀疏注意力给此前 token 打分排序的小模块。它要扫描整个上下文，开销仍随上下文增长。
  linear_attention:
    name: 线性注意力
    words: 线性注意力|Gated DeltaNet|Mamba-2
    text: 把历史压缩进固定大小的状态、而不用 KV cache 的层，如 Gated DeltaNet 和 Mamba-2。其 decode 时间与上下文长度无关。
  mlp:
    name: MLP（多层感知机）
    words: MLP
    text: 一层中的前馈部分：把每个 token 投影到更宽的向量，经过激活函数后再投影回来。
  moe:
    name: MoE（混合专家）
    words: MoE|混合专家|路由专家
    text: 含有许多 MLP（即专家）的层，路由器为每个 token 选出得分最高的 k 个。所有专家都要放在显存里，但一步只读取被选中的那些。
  shared_expert:
    name: 共享专家
    words: 共享专家
    text: MoE 层中每个 token 都要经过的 MLP，与路由器选出的专家并列。
  active_params:
    name: 激活参数
    words: 激活参数
    text: 一个 token 用到的参数，即除去未被选中的专家之后的部分。它决定运算量，总参数量决定显存。
  tp:
    name: TP（张量并行）
    words: TP|张量并行
    text: 把每个权重矩阵切分到多块 GPU 上，在注意力和 MLP 之后各把部分结果求和一次。它需要高速互联。
  dp:
    name: DP（数据并行）
    words: DP|数据并行
    text: 每块（或每组）GPU 处理各自的序列，并各有一份权重。在推理布局中只复制注意力和稠密部分，专家仍然切分。
  ep:
    name: EP（专家并行）
    words: EP|专家并行
    text: 把不同的专家放在不同的 GPU 上。token 被发往专家所在的 GPU（dispatch），结果再传回来（combine）。
  pp:
    name: PP（流水线并行）
    words: PP|流水线并行
    text: 把连续的若干层放在不同的 GPU（即各级）上，微批依次通过各级。
  vpp:
    name: VPP（虚拟流水线并行）
    words: VPP
    text: 让每个流水级持有几段不相邻的层。气泡按段数成比例缩小，代价是更多的传输。
  cp:
    name: CP（上下文并行）
    words: CP|上下文并行
    text: 把每条训练序列的 token 切分到多块 GPU 上，彼此交换注意力所需的数据。激活占用的显存随之分摊。
  dcp:
    name: DCP（decode 上下文并行）
    words: DCP
    text: 把每条序列的 KV cache 按 token 切分到 TP 组内原本各存一份副本的 GPU 上，再合并各自的部分注意力结果。
  fsdp:
    name: FSDP（全分片数据并行）
    words: FSDP|ZeRO-3
    text: 权重、梯度和优化器状态都切分到各 GPU 上的数据并行。每层的权重在使用前才收集起来。
  collective:
    name: 集合通信
    words: 集合通信
    text: 一组 GPU 全部参与的数据交换。耗时大致是固定时延加上字节数除以链路带宽。
  all_reduce:
    name: all-reduce
    words: all-reduce|AllReduce
    text: 让每块 GPU 都得到所有缓冲区之和的集合通信。在 n 块 GPU 的环上，每块要发送缓冲区大小的 2(n − 1)/n 倍。
  all_gather:
    name: all-gather 与 reduce-scatter
    words: all-gather|reduce-scatter
    text: all-gather 让每块 GPU 得到组内全部分片。reduce-scatter 对各缓冲区求和，每块 GPU 只留下和的一个分片。
  all_to_all:
    name: all-to-all
    words: all-to-all
    text: 每块 GPU 向其余每块发送不同数据的集合通信，专家并行就这样传递 token。
  nvlink:
    name: NVLink
    words: NVLink
    text: NVIDIA 在同一节点或机柜内的 GPU 之间的直连链路，比节点间的网络快数倍。
  exposed:
    name: 暴露的通信
    words: 暴露的通信|暴露通信|未重叠的通信
    text: 期间没有计算 kernel 在运行的通信，因而直接计入一步的时间。
  formats:
    name: BF16、FP8 与 FP4
    words: BF16|FP8|FP4|NVFP4|MXFP4
    text: 16 位、8 位和 4 位的浮点格式。窄格式带有缩放因子：NVFP4 每 16 个值共用一个，MXFP4 每 32 个共用一个。
  mfu:
    name: MFU（模型算力利用率）
    words: MFU
    text: 模型前向和反向所需的运算量，占 GPU 在同样时间内按峰值可完成运算量的比例。重计算不计在内。
  micro_batch:
    name: 微批
    words: 微批
    text: 一次通过模型的那部分 batch。训练时，各微批的梯度累加之后才做一次优化器更新。
  bubble:
    name: 流水线气泡
    words: 流水线气泡|气泡
    text: 流水线填充和排空期间各级的空闲时间。有 p 级、m 个微批且不交错时，它是工作时间的 (p − 1)/m。
  recompute:
    name: 重计算
    words: 重计算
    text: 前向时丢弃激活，反向时再重新算出。它节省显存，代价是最多多做一次前向。在推理服务中，指对 cache 已被丢弃的 token 重新 prefill。
  lora:
    name: LoRA（低秩适配）
    words: LoRA
    text: 冻结权重矩阵、只训练加在其上的两个窄矩阵之积的微调方法。只有这两个矩阵需要梯度和优化器状态。
  rollout:
    name: rollout（采样）
    words: rollout
    text: 在强化学习中，模型生成的、用于打分和训练的一条回复。
