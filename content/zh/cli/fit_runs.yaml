cli:
  fit_runs:
    runs: 按此文件中的服务实测结果校准，可以是 check 能读取的任何表格或基准测试结果。后面可跟多个文件。
    title: "{gpu} 上的 {engine}，依据 {runs} 次实测"
    run: 实测
    in_force: "已校准：{gpu} 上 {engine} 的建模耗时已按你的 {runs} 次实测修正。"
    one_run: "{gpu} 上的 {engine} 只有一次实测，没有其他实测可检验修正系数。不同负载下的三次实测即可。"
    no_gain: "对 {gpu} 上的 {engine}，修正后留出实测的 {figure} 误差从 {before} 升至 {after}。就 {figure} 而言，默认值可能更合适。"
    at_bound: "对 {gpu} 上的 {engine}，修正系数“{correction}”已达到界限 {limit}，说明实测与估算的差异无法由修正系数解释。请核对实测的模型、并行布局和格式，并去掉超出服务器容量的实测。"
    warning: "警告：{text}"
    far_off: "{gpu} 上 {engine} 的 TPOT 是估算值的 {ratio} 倍。采信修正系数前，请核对实测的模型、并行布局和格式。"
    written: "已写入 {files}。要使用修正系数，请在命令中加上 --specs {out}。"
    not_written: 未写入任何文件。加上 --out DIR 可保存修正系数，供 --specs DIR 使用。
    on_site: "要在网站上使用修正系数，请打开 index.html?{query}"
error:
  fit_runs:
    none: "{file} 中没有可用于校准的服务实测。第 {line} 行：{why}"
    other_format: "其格式为 {format}，而只有 serving 和 serving_disaggregated 格式可用于拟合"
    no_tpot: 没有实测的 TPOT
    beats_ideal: 其 TPOT 低于理想值，说明模型、GPU、并行布局或格式与所述不符
    too_many: "一次校准最多使用 {limit} 次实测"
    not_paths: runs 必须是一个文件路径，或至少含一个路径的列表
    with_only: "--only 用于重新拟合内置校准，不能与 --runs 同时使用"
    needs_runs: "{flags} 只能与 --runs FILE 一起使用"
    unnamed: "要按 {file} 校准，请在它前面写上 --runs"
