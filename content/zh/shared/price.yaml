input:
  price: 价格（$/GPU·小时）
help:
  price: 一张 GPU 一小时的价格。0 表示使用以美元计的示例价格；自定义 GPU 没有示例价格。
blank:
  price: 未填
