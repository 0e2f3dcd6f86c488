input:
  collective: 集合通信
  ranks: Rank 数
  message: 消息大小
  spine_ratio: 收敛比
  spine_flows: 每对端流数
  spine_routing: 脊层路由
  job_placement: 作业放置
  use_rails: 轨道优化
  use_nvls: NVLS
  use_gpudirect: GPUDirect RDMA
  use_peer_access: GPU 点对点访问
help:
  ranks: 参与集合通信的 GPU 数，按域依次编号。
  message: 单个 rank 上整个缓冲区的字节数，口径同 nccl-tests。64M 即 64 MiB。
  spine_ratio: 叶交换机每条上行链路对应的端口数。与其他网络设置一样，只作用于本页。
  spine_flows: 到每个对端的队列对数量。越多，在 ECMP 下分布越均匀。
  spine_routing: 自适应路由把报文分散到所有上行链路；ECMP 把每条流哈希到其中一条。
  job_placement: 紧凑放置逐个填满叶交换机；分散放置时每个域位于不同的叶交换机下。
  use_rails: 每个节点的第 k 张网卡是否接到同一台叶交换机。
  use_nvls: 是否由 NVSwitch 完成 all-reduce 的求和。
  use_gpudirect: 网卡是直接读取显存，还是经主机内存中转。
  use_peer_access: 节点内的 GPU 能否互相直接写入。GeForce 显卡需经主机内存中转。
blank:
  spine_ratio: 随拓扑
  spine_flows: 随拓扑
no_effect:
  spine_flows: 只有 ECMP 才对流做哈希。
  use_nvls: 需要 NVSwitch，且 GPU 为 Hopper 或更新。
choice:
  collective:
    all_reduce: All-reduce
    all_gather: All-gather
    reduce_scatter: Reduce-scatter
    all_to_all: All-to-all
  spine_routing:
    auto: 随拓扑
    adaptive: 自适应
    ecmp: ECMP
  job_placement:
    auto: 随拓扑
    packed: 紧凑
    scattered: 分散
  use_rails:
    auto: 随拓扑
    'off': 关
    'on': 开
  use_nvls:
    auto: 随拓扑
    'off': 关
    'on': 开
  use_gpudirect:
    auto: 随拓扑
    'off': 关
    'on': 开
  use_peer_access:
    auto: 随拓扑
    'off': 关
    'on': 开
term:
  collective_s: 集合通信的耗时
  bus_bytes: 环算法在每条链路上要发送的字节数
  spare_s: 扣除算法延迟后剩余的时间
  ring_bytes: 环算法在该时间内传输的字节数
  tree_bytes: 树算法在该时间内传输的字节数
  in_switch_bytes: 交换机在该时间内归约的字节数
  direct_bytes: 直接发送在该时间内传输的字节数
hw_network:
  title: 网络
  answer:
    modeled: 在 {hardware} 上对 {size} 做 {collective} 耗时 {time}，{algorithm}。消息小于 {knee} 时由延迟决定，更大时由带宽决定。
    operator: 按标称速率，在 {hardware} 上对 {size} 做 {collective} 耗时 {time}。在 NCCL 中，消息小于 {knee} 时由延迟决定。
    ideal: 在 {hardware} 上对 {size} 做 {collective} 不可能快于 {time}。在 NCCL 中，消息小于 {knee} 时由延迟决定。
  by:
    ring: 采用环算法
    tree: 采用树算法
    in_switch: 由交换机完成求和
    direct: 直接发给每个对端
  basis:
    modeled: 按 NCCL 的算法建模，并在公开的 nccl-tests 上拟合。80% 区间取自留出系统的误差。
    measured: 这些数字仍是建模值。与当前配置完全相同的公开测量在图中以方块标出，全部测量见页面底部。
    operator: 按标称速率传输，加上每一跳的线路延迟。各算法的曲线仍为建模值。
    ideal: 只计必需的字节，按标称速率，且不受脊层限制。各算法的曲线仍为建模值。
  untested: 参与拟合的系统中没有这种链路或网络：全互连、拥塞的脊层和不带 GPUDirect 的网卡都是推算的，未经实测。
  at_best: 理想值 {ideal}
  as_printed: 即 nccl-tests 输出的 busbw
  twice: 耗时为延迟下限 {floor} 的两倍
  spans:
    '0': 全部在一个域内
    '1': '{count} 个域，无需经过脊层'
    '2': '{count} 个域，经过脊层'
  reach:
    '0': 域内
    '1': 网卡、叶层
    '2': 网卡、脊层
  drawing: 网络结构
  row:
    spine: 脊层
    leaf: 叶层
    nic: 网卡
    gpu: GPU
  hub:
    switch: NVSwitch
    nvls: NVSwitch（NVLS）
    pcie: CPU、PCIe
  domain: '{count} 张 GPU 的域'
  domain_part: 域内 {count} 张 GPU 中的 {drawn} 张
  is:
    switch: 域内任意两张 GPU 都能以完整的链路速率互通。
    nvls: 域内任意两张 GPU 都能以完整的链路速率互通，交换机还能求和。
    mesh: 域内没有交换机，通信组只能使用成员之间的链路。
    pcie: GPU 之间只能走 PCIe，并共用 CPU 插槽之间的链路。
    no_peers: 数据需经主机内存中转。
    no_gpudirect: 网卡的数据需经主机内存中转。
    rails: 每个节点的第 k 张网卡接到第 k 台叶交换机（橙色为一条轨道），因此 {gpus} 张 GPU 无需经过脊层即可互通。
    no_rails: 节点的所有网卡接到同一台叶交换机，因此只有 {gpus} 张 GPU 无需经过脊层即可互通。
    uplinks: 每台叶交换机有 {ports} 个下行端口和 {uplinks} 个上行端口（{ratio}:1）。
    ecmp: 每条流被哈希到一条上行链路。
    adaptive: 流量均匀分布在上行链路上。
  ladder: 单张 GPU 的带宽：从 HBM 到脊层
  ladder_note: 所有 GPU 同时发送时的标称速率，链路按单向计。条形为对数刻度。
  rung:
    hbm: HBM
    link: 域内互连链路
    pcie: 通往主机的 PCIe
    nic: 网卡到叶交换机
    spine: 分到的脊层带宽
    ecmp: 计入 ECMP 冲突之后
  time: 耗时与消息大小
  time_note: NCCL 选用最低的那条实线。点击可选用该大小。
  rate: 总线带宽与消息大小
  rate_note: 它不是线路速率：交换机求和时可以超过链路带宽。
  latency_bound: 受延迟限制
  algorithm:
    ring: 环
    tree: 树
    in_switch: 交换机内（NVLS）
    direct: 直接发送
    ideal: 理想
  algorithms: 各算法
  algorithms_note: 建模值。后两列对应 {size}。
  training: 训练一步中的通信
  training_note: '{layout} 在 {gpus} 张 GPU 上每步耗时 {step}，其中 {exposed}（{share}）是未被掩盖的通信。'
  inference: 推理一步中的通信
  inference_note:
    decode: '{layout} 在 {hardware} 上解码一步耗时 {step}，其中 {exposed}（{share}）是通信。'
    prefill: '{layout} 在 {hardware} 上预填充耗时 {step}，其中 {exposed}（{share}）是通信。'
  stand_in: 自动布局只有一张 GPU，没有通信，因此这里及下方改用 {layout}。
  unfit: 该布局的显存放不下。
  training_domains: 训练与域大小
  inference_domains: 推理与域大小
  domains_note: 布局、链路和网卡不变。方括号内是当前拓扑的域大小；全互连拓扑的其他大小按有交换机计。
  domain_gpus: 每个域的 GPU 数
  step: 单步耗时
  rest: 其余
  kv: 传输提示词的缓存
  kv_note: 从预填充实例发往解码实例，两者均为 {layout}。{context} 个 token 时，负载最重的 GPU 按标称速率发送 {bytes}。
  workers:
    domain: 两个实例在同一个域内
    near: 相邻实例，经网卡
    far: 经脊层，且所有实例同时发送
  sync: 同步新权重
  sync_note: 从 {gpus} 张训练 GPU 向一个 {layout} 副本发送 {bytes}，其负载最重的 GPU 持有 {shard}。只计传输时间，不含聚合、转换和加载。
  method:
    broadcast: 由一个 rank 广播整个模型
    direct: 每张 GPU 点对点接收自己的分片
    colocated: 共用 GPU，all-gather 整个模型
  errors: 模型与 nccl-tests 的对比
  errors_note: 每个公开测量点都由未见过该系统的拟合来估计。
  over_measured: 估计耗时 / 实测耗时
  against: 估计 {estimate}，公开值 {measured}
  systems: 留出系统上的误差
  sizes:
    all_sizes: 所有大小
    large: 大于 64 MiB
    small: 不超过 64 MiB
  published: 公开的权重同步耗时
  figure:
    collective_s: 耗时
    seconds: 耗时
    ideal_s: 理想耗时
    bus_rate: 总线带宽
    peak_rate: 峰值总线带宽
    knee_bytes: 延迟区终点
    latency_s: 延迟下限
    spine_slowdown: 脊层造成的网卡减速
    rate: 速率
    below_hbm: 慢于 HBM
    send_s: 传输该消息
    reach: 经过
    busy_s: 占用
    exposed_s: 暴露
    bound: 瓶颈
    sent_bytes: 发送量
    step_s: 推理一步
    train_step_s: 训练一步
    transfer_s: 缓存传输
    prefill_s: 作为对比：该提示词的预填充
    model_bytes: 模型权重
    shard_bytes: 单张 GPU 的权重
    sync_s: 权重同步
    rows: 行数
    median_error: 误差中位数
    mean_error: 平均误差
