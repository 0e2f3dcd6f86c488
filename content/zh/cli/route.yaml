command:
  route: 读取 MoE 路由 trace，并与估算所假设的路由对比。
cli:
  route:
    wrote: 已写入 {path}
    if_uniform: 均匀路由（估算）
    help:
      html: 同时把各次运行写成一个离线页面。
    note:
      top_k: 文件声明 n_expert_used={stated}，但数据行有 {found} 个位次。已以数据行为准。
      experts: "文件未声明 n_expert，已按最大编号取 {experts}。若实际更多，请在首行加上 # n_expert=128 这样的内容。"
      unknown_steps: "{rows} 行的步号未知。它们计入总数，但不计入矩阵、重复率和覆盖曲线。"
      no_decode: trace 中没有 decode 步。请让引擎生成一些 token。
      partial_steps: "{steps} 个 decode 步中有 {partial} 个缺行（文件被截断时会如此），未计入覆盖曲线。请等运行结束后再复制 trace。"
      other_length: 指标有 {tokens} 个 token，而 trace 有 {steps} 个 decode 步。其中之一被截断，或二者来自不同的运行。
      no_summary: 指标文件没有 summary 行，可能已被截断。
      no_metrics: trace 旁没有 {name}.metrics，因此没有耗时数据。引擎的 --csv 参数可写出该文件。
      bad_metrics: 已略过 {name}：{why}
      lone_metrics: 已略过没有对应路由文件的指标：{names}
      packed_too: 文件夹中已有解压后的副本，已略过：{names}
error:
  route:
    no_path: 请指定一个路由 trace 或其所在的文件夹
    unreadable: "{why}。路由 trace 是 BigMoeOnEdge 用 --moe-stream --route-trace NAME.route.csv 写出的 CSV"
    unknown: 不是路由 trace：没有包含 phase、step、layer、slot 和 expert 的表头。请用 BigMoeOnEdge 的 --moe-stream --route-trace NAME.route.csv 采集
    json: 这是 JSON，而路由 trace 是 CSV。性能分析器的 trace 请用 rooflab trace
    metrics: 这是逐 token 指标，旁边没有路由文件。请加上 --moe-stream --route-trace NAME.route.csv 重新运行引擎，并把此文件命名为 NAME.metrics
    not_metrics: 没有包含 step 和 wall_ms 的表头
    empty_folder: 文件夹中没有路由 trace。请用 BigMoeOnEdge 的 --moe-stream --route-trace NAME.route.csv 采集
    no_rows: 文件在第一行数据之前就被截断。请加上 --moe-stream 运行引擎，并等它结束
    cut_short: 文件在第 {line} 行被截断。请等运行结束后重新复制，或删除该行
    short_row: 第 {line} 行少于表头的 {width} 个单元格，或引号未闭合。请修正或删除该行
    long_row: 第 {line} 行多于表头的 {width} 个单元格。若数字含逗号，请加引号
    long_line: 有一行超过 {limit} 个字符的上限
    missing_columns: 表头缺少这些列：{names}
    column_twice: 表头中 {column} 出现了两次
    other_table: 第二个表头缺少第一个表头的列。请把每次运行存为单独的文件
    not_a_number: 第 {line} 行：{column} 为“{value}”，不是可用的数字
    ambiguous: 第 {line} 行：{column} 为“{value}”，有两种读法。请去掉千位分隔符后保存
    out_of_range: 第 {line} 行：{column} 为 {value}，必须是 {low} 到 {high} 的整数
    bad_preamble: "某个 # 行中 {name}={value}，必须是不超过 {high} 的整数"
    row_twice: 第 {first} 行与第 {second} 行的 turn、phase、step、layer 和 slot 相同。请把每次运行存为单独的文件
    top_k: 数据行有 {top_k} 个位次，但只有 {experts} 个专家
    too_many_columns: 超过 {limit} 列的上限
    too_many_comments: "# 行超过 {limit} 行的上限"
    too_many_files: 超过 {limit} 个文件的上限。请把这些运行移到单独的文件夹
    too_many_runs: 超过 {limit} 次运行的上限。请拆分文件夹
    too_many_rows: 到此文件为止的运行超过 {limit} 行的上限。请拆分文件夹
