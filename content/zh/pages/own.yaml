own:
  title: "你的测量：{table}"
  note: 由本站所有者实测，未参与任何拟合。估算在这 {count} 条上的平均误差为 {error}。
  save: 保存为 CSV
  nccl_tests: nccl-tests
  measured_axis: 实测
  modeled_axis: 估算
  figure: {kv_gib: 缓存, tpot_ms: TPOT, time_us: 耗时, tokens_per_s_per_gpu: 每 GPU token/秒}
  column:
    measured: "{name}（实测）"
    modeled: "{name}（估算）"
    error: 误差
    measured_ttft: TTFT（实测）
    modeled_ttft: TTFT（估算）
cli:
  own:
    measurements: 把这个文件夹里的测量结果放到站点上。其中可以是 check 能读取的任何文件。
    anonymize: 只保留测量条件和数值。
    added: 站点上有 {count} 个你自己的测量点。
    passed_over: "已跳过：{why}"
    left_out: "{path}：有 {count} 行未收录。第 {line} 行：{why}"
    unmeasured: 没有大于 0 的测量值
error:
  own:
    no_folder: "--measurements：{path} 不是文件夹"
    needs_folder: "{flags} 只能与 --measurements DIR 一起使用"
    nothing: "{path} 中没有 check 能读取的测量结果。"
    too_many_files: "{path} 中的文件超过 {limit} 个"
    too_many: "{path} 中的测量点超过 {limit} 个"
    conditions: "请写成 `hw: H200` 这样的行；在 `files:` 下为每个文件模式各写这样的行"
    use_conditions: 可在文件夹中用 conditions.yaml 逐个文件指定条件。
