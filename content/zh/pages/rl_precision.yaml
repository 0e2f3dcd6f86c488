rl_precision:
  title: Rollout 精度
  answer:
    gain: "{model} 在 {hardware} 上用 BF16 rollout，一次迭代需要 {plain}。最快的窄格式 {format} 把它缩短到 {time}。"
    no_gain: "{model} 在 {hardware} 上用 BF16 rollout，一次迭代需要 {plain}。窄格式都没有收益：最好的 {format} 需要 {time}。"
    only_narrow: "{model} 在 {hardware} 上，放得下的最快格式是 {format}，一次迭代需要 {time}。要与 BF16 比较，请选更大的布局。"
    none_fit: "此布局在任何格式下都放不下 {model} 的一个 rollout 副本。请选更大的布局。"
  fitted: 算子和训练按实测拟合。重新量化和量化感知训练只按访存量估算。
  unfit: "{format} 放不下"
  most_speedup: Rollout 不耗时时的加速比
  formats: 各格式下的整次迭代
  formats_note: 各列的 GPU、划分、布局和 KV 缓存相同；未指定的项按 BF16 选择。检查点固定了格式的矩阵保持不变。大小相同的格式之间，差别来自算子的实测速度。
  parts: 时间花在哪里
  parts_note: 落后一步时 rollout 与训练重叠，只计较长的一方。
  errors: 各格式舍入的影响
  errors_note: 对 65,536 个正态权重做真实舍入，误差为均方根误差与权重均方根之比；离群一列把每 256 个中的一个放大 16 倍。偏差是一个小型随机网络的每 token 对数概率偏差，不是所选模型的。
  cores: {bits16: BF16, bits8: FP8, bits4: FP4}
  row:
    math_bits: 所用计算核心
    seats: 每副本容纳的回答数
    rollout_s: Rollout
    rollout_speedup: Rollout 加速比
    trainer_s: 训练端
    requantise_s: 重新量化新权重
    sync_bytes: 发送的权重
    sync_s: 权重同步
    handover_s: 权重交接
    iteration_s: 迭代时间
    speedup: 迭代加速比
    qat_s: 量化感知训练（QAT）
    qat_share: QAT 与训练端时间之比
    qat_speedup: 含 QAT 的加速比
  detail:
    iteration_s: BF16 为 {value}
    speedup: Rollout 不耗时也只有 {value}
    rollout_speedup: Rollout 需要 {value}
    qat_speedup: QAT 使训练端增加 {value}
  column:
    normal: 权重误差
    outliers: 含离群值
    dense: 偏差，BF16 训练
    aware: 偏差，含 QAT
  recipe:
    bf16: BF16
    fp8: FP8，128 × 128 分块；FP8 输入
    nvfp4: NVFP4，每组 16 个；NVFP4 输入
    mxfp4: MXFP4，每组 32 个；MXFP8 输入
    int4: INT4，每组 32 个；BF16 输入
  reported:
    nemo: "Llama 3.1 8B，rollout 与训练都用 FP8：迭代缩短 {gain}，{steps} 步内精度与 BF16 持平。"
    fp8_rl: FP8 rollout 配 BF16 训练会加大偏差，MoE 越大越明显。以同样方式量化训练前向可以缩小偏差。
    int4_qat: Qwen3-235B 和 Kimi K2 的 INT4 QAT：偏差与 BF16 一样小，低于 FP8 rollout。在 Hopper 上速度与 FP8 相当，收益在于单节点放得下。原文只有图。
term:
  bf16_model_bytes: BF16 格式的整个模型
  requantise_s: 量化新权重，由训练端各 GPU 分担
  fake_quantise_s: 一次更新中，在前向矩阵乘之前对权重和输入做舍入
  qat_s: 一次迭代所有更新中的这种舍入
  bf16_iteration_s: 使用 BF16 rollout 的迭代
  bf16_rollout_s: BF16 下的 rollout
  rounds_inputs: 该格式是否也量化输入
