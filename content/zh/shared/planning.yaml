input:
  min_speed: 每用户最低 token/s
  max_ttft: TTFT 上限（秒）
help:
  min_speed: 每个用户每秒至少得到的 token 数。0 表示不设目标。
  max_ttft: 首 token 延迟的上限，单位为秒：部署规划中指平均值，集群规划中指所选分位数。默认为 2 秒；prompt 较长时，每 8K token 计 1 秒。0 表示不限。
blank:
  max_ttft: 自动
plan:
  price_list: 价格表
  example_prices: 示例价格
  link_prices: 此链接中的价格
  launch:
    both: 启动一个副本，适用于 {engine}。根据引擎的参数定义写成，未实际运行。
    prefill: 启动一个 prefill worker，适用于 {engine}。
    decode: 启动一个 decode worker，适用于 {engine}。
  copy: 复制
  unknown: 未知
  ttft_limit: 上限 {value}
  no_limit: 不限
