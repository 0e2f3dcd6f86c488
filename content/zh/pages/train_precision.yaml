train_precision:
  title: 训练精度
  answer: "{model} 在 {hardware} 上以 BF16 完成一个 {batch} × {seq} token 的训练步需要 {time}。"
  gain: "最佳选择是 {recipe}，为 {time}。精度方案只加速线性层的矩阵乘，它们占 BF16 单步的 {share}。"
  no_gain: 更低精度的方案在这里没有一个能快 1% 以上。精度方案只加速线性层的矩阵乘（占单步的 {share}），还会增加量化开销。
  no_choice: 这款 GPU 没有支持更低精度方案的张量核心。
  chosen: "当前：{recipe}"
  best: "{recipe}：{gain}"
  no_cores: 此 GPU 不支持
  steps: 各方案下的训练步
  steps_note: 未指定布局时，各方案在相同 GPU 上使用各自最快的布局。点击方案即可选用。MFU 以各方案自己的峰值为分母，因此更快的方案 MFU 可能更低。
  step_parts: 单步耗时的构成
  capacity: 容量
  formats: 格式、缩放因子与副本
  formats_note: 每个操作数要按行、按列各量化一次，因为它参与的两个矩阵乘沿不同维度求和。
  gpus: 哪些 GPU 能运行
  gpus_note: 有相应张量核心的 GPU 的稠密 TFLOP/s。软件库的支持范围更小：Transformer Engine 的分块 FP8 面向 Hopper，MXFP8 和 NVFP4 面向 Blackwell。
  reported: torchtitan 的实测
  reported_source: torchtitan 的 NVFP4 说明
  reported_note: 每卡 token/s，取自 {link}：4 张 Blackwell GPU，FSDP，序列长度 2K。NVFP4 的输出头和最后 15% 的层保持 BF16。按峰值算本应是 2× 和 4×。来源未注明 GPU 型号和重计算方式；估算对此作了假设，对所有层都用低精度，且未用这些数据拟合。
  part:
    products: 线性层的矩阵乘
    casts: 量化
    attention: 注意力
    communication: 暴露的通信
    rest: 其余
  row:
    step_s: 单步耗时
    speedup: 相对 BF16 的加速比
    tokens_per_s_per_gpu: 每卡 token/s
    mfu: MFU
    peak: 稠密峰值
    forward_s: "前向 GEMM，y\u00A0=\u00A0x·w"
    dgrad_s: "dgrad GEMM，dx\u00A0=\u00A0dy·wᵀ"
    wgrad_s: "wgrad GEMM，dw\u00A0=\u00A0xᵀ·dy"
    products_speedup: GEMM 的加速比
    casts_s: 量化
    weights_bytes: 权重（含低精度副本）
    activation_bytes: 保留的激活
    used_bytes: 最满 GPU 的显存
    recompute: 重计算
    elements: 元素格式
    scales: 缩放因子
    rounding: 量化之前
    value_bits: 每个激活或梯度的位数
    weight_bits: 每个权重的位数
    cast_bytes: 每个值的量化访存
    copy_bytes: 每个权重的额外副本
    layout: 布局
  elements:
    bf16: E8M7
    fp8: E4M3，梯度用 E5M2
    fp8_block: E4M3
    mxfp8: E4M3
    nvfp4: E2M1
  scales:
    bf16: 无
    fp8: 每个张量一个 FP32
    fp8_block: 每 1×128 一个 FP32（2 的幂）；权重为 128×128
    mxfp8: 每 1×32 一个 E8M0
    nvfp4: 每 1×16 一个 E4M3；权重为 16×16。每个张量另有一个 FP32
  rounding:
    bf16: 无需量化
    fp8: 先遍历一次求张量最大值
    fp8_block: 无；每块用自己的最大值
    mxfp8: 无；每块用自己的最大值
    nvfp4: 先遍历一次求最大值，并做 16×16 Hadamard 变换。梯度采用随机舍入
  only_narrow: "{model} 以 BF16 在 {hardware} 上放不下。用 {recipe} 则放得下，一个 {batch} × {seq} token 的训练步需要 {time}。"
  no_room: "{recipe} 只需 {time}，但其权重副本使这里的剩余显存不足，因此 BF16 是最佳选择。"
  no_room_there: "在相同的并行方式下，{recipe} 只需 {time}，但剩余显存不足，因此 BF16 是最佳选择。"
  dropped: FP8 需要 0.4 之前的 torchtitan；0.4 只有 MXFP8 和 NVFP4。
term:
  bf16_products_s: 精度方案所覆盖的矩阵乘在 BF16 下的耗时
  casts_s: 量化激活、梯度和权重的 kernel
  cores_s: 注意力与循环计算，含所有阶段
  recipe_products_s: 精度方案所覆盖的线性层矩阵乘，含所有阶段
  bf16_training_rate: BF16 在其自身布局下的每卡 token/s
  bf16_tp: BF16 布局中的 TP；0 为默认
  bf16_cp: BF16 布局中的 CP；0 为默认
  bf16_ep: BF16 布局中的 EP；0 为默认
  bf16_etp: BF16 布局中的 ETP；0 为默认
  bf16_pp: BF16 布局中的 PP；0 为默认
  bf16_vpp: BF16 布局中的 VPP；0 为默认
  bf16_fsdp: BF16 布局中的 FSDP；0 为默认
