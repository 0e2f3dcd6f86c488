cli:
  unused_columns: "使用していない列またはフィールド：{names}。"
