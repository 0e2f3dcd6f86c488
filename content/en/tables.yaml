cli:
  unused_columns: "Unused columns or fields: {names}."
