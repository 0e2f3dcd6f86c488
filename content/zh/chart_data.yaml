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
  details: 详情
  start: 开始
  layer: 层
  capacity: 容量
