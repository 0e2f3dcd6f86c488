input:
  pin: 固定的配置
pin:
  pin: 固定并对比
  hint: 记下当前配置，之后的任何改动都会逐个 kernel 给出差异。
  title: 与固定配置对比
  again: 改为固定当前配置
  swap: 互换
  unpin: 取消固定
  change_something: 现在可以在本页或其他页面更改模型、GPU 或任意设置。
  pinned: 固定
  now: 当前
  change: 变化
  difference: 差值
  same: 不变
  new: 新增
  gone: 消失
  enabled: 开
  disabled: 关
  calibrated_as: 效率借自
  architecture: 架构
  pinned_side: 固定：{text}
  present_side: 当前：{text}
  count: 共 {count} 项 kernel 与等待，其中 {moved} 项耗时不同。
  nothing: 这些数值都没有变化。
  idle: "{name}不起作用。{why}"
  unfit: 固定的配置放不进显存，其耗时只是假设值。
  impossible: 固定的配置无法运行。{why}
  typical_step: 正在运行的 {batch} 个请求在平均上下文 {context} 处的一个 decode 步。
