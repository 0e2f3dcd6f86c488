error:
  trace:
    rank: --rank {rank}：文件中的 rank 为 {known}。
    steps: --steps {steps}：没有这个名称且含 kernel 的步或标注。找到的步有：{known}。
    array: 一份 trace 只对照一个估算，每个选项请只给一个值。
    step_count: PyTorch trace 自带步的标记，因此不接受 --step-count。
cli:
  trace:
    typical: rank {rank} 上“{name}”的中位步
    setup: 估算（{basis}）：{model} · {hw} · {layout} · {engine} · {phase}，batch {batch}，上下文 {context}
    needs: 给出 {flags}，即可把每类 kernel 与估算并列。
    refused: 没有估算：{why} 请给出 --layout 及本次运行的其他参数。
    guessed: 以下由文件名与 rank 数推测，请核对。{flags}
    assumed: trace 未给出以下设置，请改成与你的运行一致。{flags}
    wrote: 已写入 {path}
    help:
      model: 所运行的模型。给出后，每类 kernel 都会与估算并列。
      hw: GPU；文件未写明时使用。
      topology: GPU 之间的连接方式。
      engine: 引擎；文件未体现时使用。
      layout: 并行布局，如 tp8 或 dp8ep8。默认在全部 rank 上做张量并行。
      steps: 对照名称中含有此文本的步。也可以是你自己的标注。
      rank: 要对照的 rank。默认取最小的。
      html: 同时把结果写成一个离线页面。
command:
  trace: 读取性能分析器的 trace 或计数器，并与估算对照。
