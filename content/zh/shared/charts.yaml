chart:
  roofline: Roofline
  intensity: 计算强度，FLOP/字节
  rate: 达到的 FLOP/s
  ridge: 拐点 {value}
  module: 整个模块
  batch: Batch（序列数）
  context: 上下文（token）
  chosen: 当前设置，精确值
  share: 占单步的比例
  by_class: 各类 kernel 的耗时
chart_data:
  open: 数据与图片
  open_named: 数据与图片：{title}
  save_csv: 保存为 CSV
  save_image: 保存为图片
  units: 列名未注明单位时，时间以秒计，大小以字节计，占比为小数。
  more: CSV 包含全部 {count} 行。
  failed: 未能完成。请重新加载页面后再试。
  series: 系列
  item: 项目
  value: 数值
  seconds: 时间（秒）
  bytes: 字节
  precision: 精度
  low: "{name}，下限"
  high: "{name}，上限"
  details: 详情
  start: 开始
  layer: 层
  capacity: 容量
