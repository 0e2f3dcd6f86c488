auto:
  layout: "{layout}（{gpus} 张 GPU）"
  moved: 为适应当前设置，自动选择已从 {before} 改为 {after}。
  unfit: "按当前设置，{model} 以 {layout} 在 {gpus}\u00a0×\u00a0{gpu} 上放不下。"
  none_fits: "按当前设置，{model} 在 {gpu} 上用引擎支持的任何一种自动并行方式都放不下。"
  hypothetical: 以下数字假定放得下。
  queues: "{layout}，部分客户端排队"
  use: 改用自动（{layout}）
  model_limit: "{context}（模型自身的上限为 {most}）"
cli:
  blocks: 模块（不含集合通信）
  model_limit: 模型自身的上限
  auto:
    chose: "自动选择了 {layout}：在放得下的最少 GPU 上最快的并行方式。"
    holds_most: "没有哪种并行方式能同时容纳全部 {clients} 个客户端。自动选择了容纳最多的 {layout}。"
    unfit: 用 {layout} 时显存放不下。以下数字假定放得下。
    rejects: 用 {layout} 时有些请求在显存中放不下，未计入以下数字。
    not_as_run: 估算所用的设置以 {layout} 在显存中放不下，因此不是被记录的那次运行的设置。
    none_fits: 引擎支持的任何一种自动并行方式都放不下。以下是最接近的 {layout} 的数字，并假定放得下。
  speculate: "投机解码：batch {batch}，上下文 {context}，{drafter} 每步起草 {spec_tokens} 个"
command:
  speculate: 估算一步投机解码的耗时，并与普通解码对比。
