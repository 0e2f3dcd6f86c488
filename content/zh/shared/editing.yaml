custom_gpu:
  pick: 自定义 GPU…
  name: "{name}（自定义，未校准）"
  marked: "{name}（未校准）"
  source: 你填写的参数
  caveat: 自定义 GPU 的参数按所填数值直接采用。
field:
  hidden: 隐藏维度
  vocab: 词表大小
  depth: 层数
  max_context: 最长上下文
  bf16_tflops: BF16，TFLOP/s
  fp8_tflops: FP8，TFLOP/s
  fp4_tflops: FP4，TFLOP/s
  int8_tops: INT8，TOP/s
  tensor_share: 芯片张量算力的可用比例
  best_gemm_share: 最佳 GEMM 达到的峰值比例
  fp32_tflops: FP32 向量，TFLOP/s
  memory_mib: 显存，MiB
  memory_gb_s: 显存带宽，GB/s
  l2_mib: L2，MiB
  sms: SM 数
  scale_up_gb_s: 卡间互联单向，GB/s
  pcie_gb_s: PCIe 单向，GB/s
  nic_gbit_s: 网卡，Gb/s
  tdp_w: 功耗，W
kept:
  title: 我的模型、GPU 和价格
  manage: 命名、保存、载入或删除…
  prices: 我的价格
  gone: 它已被删除。
  blocked: 此浏览器禁止了存储，你的模型、GPU 和价格只在本次访问中保留。请保存为文件，或复制链接。
  full: 此浏览器的存储已满，最近的修改只在本次访问中保留。请保存为文件，或删除一些模型。
editing:
  edited: "{name}（已修改）"
  imported: "{name}（导入）"
  custom: "{name}（自定义）"
  to_editor: 修改或导入
  save_spec: 保存规格
  bad_token: 它不是完整的规格，链接可能被截断了。
  bad_field: "{name} 不能是 {value}。"
  unknown_field: 规格中没有“{name}”这个字段。
  too_many: "{name} 最多 {most} 项。"
  whole_size: "{name}：请给出 {low} 到 {high} 的整数。"
  size: "{name}：请给出 {low} 到 {high} 的数。"
  bad_layers: “{value}”没有指出 0 到 {last} 之间的层。请写成 0-2、7、3-39/4、all 或 all except 3-39/4。
  needs_one: 模型必须恰好有一个{kind}模块，位于第 {layer} 层。
  empty_layer: 第 {layer} 层将没有任何注意力或 MLP 模块。
