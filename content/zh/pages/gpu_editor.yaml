gpu_editor:
  title: 自定义 GPU
  summary: 修改所选 GPU 的任意参数。结果适用于所有页面，并随链接保存。
  peaks: 稠密峰值；0 表示没有这类计算单元
  memory: 显存与芯片
  links: 互连与功耗
  identity: 名称与校准
  name: 名称
  topology: 常见拓扑
  calibrated_as: 借用其效率的 GPU
  reset: 恢复为 {name}
  use: 保存的文件可用于命令行：{flag}
  unknown: 未知
