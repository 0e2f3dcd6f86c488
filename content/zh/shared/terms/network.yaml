term:
  domain_gpus: 不经网卡即可互通的 GPU 数
  nccl_launch: 一次 NCCL 调用的启动时间
  link_step_hops: 域内一步相当于几次链路跳转
  pcie_step_hops: PCIe 上一步相当于几次链路跳转
  nic_step_hops: 域间一步相当于几次网卡跳转
  cloud_step: EFA 或 TCPXO 给每步增加的时间
  switch_setup: 交换机内归约的准备时间
  ring_efficiency: 环算法达到的链路带宽比例
  tree_share: 树算法与环算法的速率之比
  switch_share: NVLS 与环算法的速率之比
  blackwell_share: Blackwell 更快的链路保留的效率比例
  tray_share: 通信组跨托盘时保留的比例
  pcie_efficiency: 环算法达到的 PCIe 带宽比例
  host_share: 经主机内存中转时保留的比例
  nic_efficiency: 达到的网卡速率比例
  most_nics: 一次集合通信在一个域内最多用到的网卡数
  leg_overlap: 链路与网卡的重叠程度；1 为不重叠
  fill_rate: 小消息的额外时间与传输时间之比
  fill_base: 填充流水线的固定时间
  fill_steps: 填充流水线相当于走几遍所有步
  link_step_s: 域内的一步
  nic_step_s: 域间的一步
  achieved_link_rate: 环算法在域内达到的速率
  achieved_nic_rate: 单张网卡达到的速率
  latency_floor_s: 最小消息的耗时
  full_fill_s: 大消息填充流水线的时间
  wire_s: 传输时间
  fill_s: 填充流水线的时间
  ring_s: 环算法的耗时
  tree_s: 树算法的耗时
  in_switch_s: 交换机内归约的耗时
  direct_s: 直接发给每个对端的耗时
  steps_s: 算法各步的延迟
  byte_s: 缓冲区每字节所需的秒数
  nics_used: 一个域内用到的网卡数
  nccl_s: NCCL 最快算法的耗时
  node_gpus: 单台主机的 GPU 数
  leaf_ports: 叶交换机朝向网卡的端口数
  oversubscription: 叶交换机每条上行链路对应的端口数
  leaf_gpus: 无需经过脊层即可互通的 GPU 数
  spine_hop_s: 经脊层的网卡到网卡延迟
  uplink_load: 上行链路的平均需求与其速率之比
  flows_per_peer: 网卡到每个对端的流数
  ecmp_excess: 最拥挤的上行链路多出的负载
  spine_slowdown: 脊层使网卡变慢的倍数
  domains_per_leaf: 通信组在一个叶交换机下的域数
  spine_share: 经过脊层的网卡流量比例
