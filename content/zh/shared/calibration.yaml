calibration:
  button: 按我的实测校准
  label: 已校准
  in_force: "{gpu} 上的 {engine} 已按你的 {runs} 次实测校准。"
  marked: 因此改变的建模数值标有 {mark}，建模耗时的图表也随之改变。
  elsewhere: 其他 GPU 和引擎仍用默认值。
  at_limit: 有修正系数已达到界限，核对实测之前请勿采信这些数值。
  switch: 改用 {gpu} 上的 {engine}
  show: 修正系数
  undo: 撤销
  correction: 修正项
  factor: 相对默认耗时的系数
  factors:
    decode: decode 步内的 kernel
    prefill: prefill 步内的 kernel
    collectives: 集合通信
    fixed: 每个 kernel 和每步的固定耗时
    host: CUDA graph 之外的启动
    front_end: 每个请求的前端耗时
  unreadable: 请依次写出 GPU、引擎、实测次数和六个 {low} 到 {high} 之间的系数
