cli:
  unused_columns: "未使用的列或字段：{names}。"
