cli:
  counters:
    clock: 模拟器的核心频率（文件未给出时）。
    step_count: 计数器文件覆盖的步数。给出后，除占比外还会比较耗时。
    flops: 名称含 NAME 的 kernel 单次启动的 FLOPs。可重复指定。
    placed: "可放到 FLOP Roofline 上的：{placed} / {rows}。"
    longest: "共 {rows} 个，这里是耗时最长的 {shown} 个；--json 给出全部。"
    against: "{name} 与硬件对比"
error:
  counters:
    too_many: kernel 超过 {limit} 个。请减少采集的启动次数。
    too_many_runs: 这些文件包含的运行超过 {limit} 次。请少选一些。
    truncated: 第 {line} 行不完整。请等工具写完后重新复制文件。
    ambiguous: "第 {line} 行：{value} 按小数点和按小数逗号读出的值不同。请用 LC_ALL=C 重新导出。"
    not_a_count: "第 {line} 行：“{value}”不是计数或时间。请重新导出，不要改动其中的数字。"
    unit: "{name} 的单位“{unit}”缺失或无法识别。请保留表头下的单位行，或用 ncu --csv --print-units base 重新导出。"
    ncu_not_csv: 这是 Nsight Compute 的输出，但其中没有 CSV 表。请给 ncu 加上 --csv，或用 ncu --import FILE --csv --page raw 导出报告。
    ncu_no_kernels: Nsight Compute 没有采集到 kernel。请检查 kernel 过滤条件和启动次数；若由子进程运行，请加 --target-processes all。
    ncu_permission: Nsight Compute 无权读取 GPU 计数器（ERR_NVGPUCTRPERM）。请向管理员申请权限后重新采集。
    nsys_no_kernels: 这份 Nsight Systems 输出没有 kernel 汇总。请用 nsys profile --trace cuda --cuda-graph-trace node 采集，再用 nsys stats --report cuda_gpu_kern_sum --format csv 导出。
    sim_no_kernels: 这份模拟器输出没有任何 kernel 的统计。请在性能模式下至少跑完一个 kernel；CSV 请用 get_stats.py -k 生成。
    flops_form: --flops 的写法是 NAME=N，例如 --flops gemm=1.7e8。
    flops_unmatched: "--flops：没有名称含“{text}”的 kernel。"
