command:
  train: 估算微调或预训练的一个优化器步，或搜索其最佳布局。
help:
  search: 尝试未指定的并行维度与微批大小，并对放得下的布局排序。
error:
  search_array: '{name} 是数组：搜索时每个选项只能取一个值'
cli:
  train:
    load: 训练 {batch} 条 {seq} token 的序列 · 微批 {micro_batch} · DP {dp} · {precision} · 微调 {tuning} · 重计算 {recompute}
    phase: 阶段
    more_kernels: 这是 {count} 个算子中耗时最长的 {shown} 个；--json 给出全部。
    searched: 放得下的布局 {fit} 个，放不下的 {unfit} 个。--json 给出全部。
    extrapolated: 外推：{why}误差可能超出区间。
layouts:
  none_fits: 尝试了 {count} 种布局，显存都放不下。最接近的是 {layout}。
  why: 落后原因
  best: 最快
  lost:
    kernels: 前向与反向算子多 {time}
    recompute: 重计算多 {time}
    tp: 暴露的 TP 通信多 {time}
    cp: 暴露的 CP 通信多 {time}
    ep: 暴露的专家通信多 {time}
    pp: 级间传输多 {time}
    dp: 权重与梯度通信多 {time}
    bubble: 流水线气泡多 {time}
    optimizer: 优化器多 {time}
    host: 等待主机多 {time}
  flags:
    megatron: 在 Megatron-LM 的代码目录中运行：
    torchtitan: 适用于 torchtitan 0.4，它使用 Python 配置：
  answer: '{model} 以 {seq} 序列在 {hardware} 上用 {framework} 训练，最快的布局是 {layout}：{batch} 条序列的一步耗时 {time}。'
  runner_up: 其次是 {layout}，{why}。
  recompute: 重计算：{recompute}
  held: 搜索保持你的设置不变：{settings}。
  release: 一并搜索
  close: 另有 {count} 个布局与最佳相差不到 {share}，小于模型误差，建议实测前几名。
  ranking: 放得下的布局，由快到慢
  ranking_note: 每个布局都取其最佳的微批大小与虚拟流水级，全局批大小相同。点选一个可查看其网格、启动参数与时间线。
  no_candidates: 没有放得下的布局。
  column:
    step_s: 每步
    tokens_per_s_per_gpu: 每卡 token/s
    mfu: MFU
    used_bytes: 显存
    parts: 时间去向
    largest: 最大的部分
    busy: 运行时间
    exposed: 暴露
    rank: Rank
    node: 节点
    pass: 方向
    place: 在 {axis} 中的位置
  part:
    kernels: 前向与反向
    recompute: 重计算
    tp: TP 通信
    cp: CP 通信
    ep: 专家通信
    pp: 级间传输
    dp: 权重与梯度通信
    bubble: 气泡
    optimizer: 优化器
    host: 主机
  unfit: 放不下的布局
  unfit_note: 共 {count} 个，按接近程度排序，均已取最省显存的微批与重计算。
  all_fit: 所有能运行的布局都放得下。
  presets: 两个框架各自的五种常用布局
  presets_note: 它们按 64 张 GPU 设计，这里按你的 GPU 数、批大小与序列长度估算。
  too_large: 放不下。最大的部分：{part}
  launch: 启动命令
  copy: 复制
  to_step: 逐算子查看该布局
  mesh: Rank 网格
  mesh_note: 每个方框是一个节点，最多 {domain} 张 GPU，彼此通信不经网卡。指向某个 rank 可查看它所在的组。
  one_rank: 只有一张 GPU。
  inside: 节点内
  across: 跨 {count} 个节点
  rank: Rank {rank} 位于节点 {node}，坐标为 {places}。
  first_ranks: 这里只画出 {gpus} 个 rank 中的前 {ranks} 个。
  sends:
    tp: 每个模块都传激活
    cp: 每层传 KV 或状态
    dp: 传梯度，CP 各 rank 也参与
    fsdp: 传权重与梯度
    etp: 每个专家层传被路由的 token
    ep: 把 token 送往专家再送回
    pp: 级间传激活
  timeline: 一层、一个微批
  timeline_note: 集合通信的实色部分表示计算在等待，淡化部分表示被掩盖；斜纹为重计算。长度来自估算，顺序仅为示意。DP 通信按一步中的微批数平摊。
  forward: 前向
  backward: 反向
  layer: × {count}：前向 {forward}，反向 {backward}
  collectives: 其中的 {count} 项集合通信
  passed_over: 另有 {count} 个也放得下，但剩余显存太少，不予推荐。
  automatic: "{gpus} 张 GPU"
train_parallel:
  title: 并行布局
  blank:
    tp: 任意
    pp: 任意
    vpp: 任意
    cp: 任意
    ep: 任意
    etp: 任意
    fsdp: 任意
input:
  layout_rank: 所查看布局的名次
  layout_preset: 所查看的预设
term:
  layer_calls: 一个微批在一层的这一趟中运行它的次数
