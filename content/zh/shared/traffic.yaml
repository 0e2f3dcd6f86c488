input:
  rate: 请求/s
  workload: 工作负载
  prefix_share: 共享前缀占比
  isl_spread: 输入长度离散度
  osl_spread: 输出长度离散度
  burstiness: 突发度
  prefix_groups: 系统提示个数
  turns: 每个会话的轮数
  turn_gap: 轮次间隔（s）
  seed: 随机种子
help:
  rate: 整个部署的平均到达速率。轨迹会被加速或减速到该速率。
  workload: 长度、突发和共享前缀仿照一份公开轨迹。手动输入的值会替换工作负载的值。
  prefix_share: 输入 token 中已由先前请求发送过的比例，取 0 到 1。
  isl_spread: 提示长度的标准差除以均值。
  osl_spread: 输出长度的标准差除以均值。
  burstiness: 到达间隔的标准差除以均值。0 为均匀，1 为泊松，更大则成簇突发。
  prefix_groups: 不同系统提示的个数。
  turns: 一个会话的请求数。每个请求都重复前一个提示。
  turn_gap: 相邻两轮请求的平均间隔。
  seed: 换一个种子会抽取同类的另一批请求。
choice:
  workload: {chat: 对话, code: 代码补全, reasoning: 推理, agent: 编程智能体, custom: 自定义}
traffic:
  one_trace: "一次只能读取一个请求 trace，因此只打开了 {name}。"
  run: 运行
  current: 下方结果对应当前设置。
  stale: 下方结果对应的是其他设置。点击“运行”以模拟当前设置。
  awaited: 正在模拟当前设置。完成之前，下方结果对应的是其他设置。
  so_far: 下方是目前最好的结果，运行结束前还可能变化。
  unfinished: 运行已中止，下方结果不完整。点击“运行”可重新开始。
  refused: 无法模拟：{why}
  own: 你自己的流量。
  drop: 把请求轨迹（CSV 或 JSON Lines）拖到本页。文件不会离开浏览器。
  opened: （{size}）链接会保留设置，但不包含轨迹。
  choose: 选择轨迹
  remove: 移除
  time_unit: 到达时间的单位
  detected: 自动识别
  skip_bad_rows: 跳过错误行
  own_rate: 原速
  from_turns: 按轮数
  replaced: 轨迹自带长度和前缀。
