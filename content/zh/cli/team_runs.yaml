cli:
  team_runs:
    measurements: 把这个文件夹里的测量结果放到站点上。其中可以是 check 能读取的任何文件。
    anonymize: 只保留测量条件和数值。
    added: 站点上有 {count} 个你自己的测量点。
    passed_over: "已跳过：{why}"
    left_out: "{path}：有 {count} 行未收录。第 {line} 行：{why}"
    unmeasured: 没有大于 0 的测量值
error:
  team_runs:
    no_folder: "--measurements：{path} 不是文件夹"
    needs_folder: "{flags} 只能与 --measurements DIR 一起使用"
    nothing: "{path} 中没有 check 能读取的测量结果。"
    too_many_files: "{path} 中的文件超过 {limit} 个"
    too_many: "{path} 中的测量点超过 {limit} 个"
    conditions: "请写成 `hw: H200` 这样的行；在 `files:` 下为每个文件模式各写这样的行"
    use_conditions: 可在文件夹中用 conditions.yaml 逐个文件指定条件。
