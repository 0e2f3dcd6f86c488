infer_spec:
  title: 投机解码
  pays: 用{drafter}每步起草 {drafts} 个时，{model} 在 {hardware} 上（batch {batch}，上下文 {context}）每 {time} 输出一个 token，原本是 {plain}。速度为原来的 {gain}。
  loses: 用{drafter}每步起草 {drafts} 个时，{model} 在 {hardware} 上（batch {batch}，上下文 {context}）每 {time} 输出一个 token，原本是 {plain}。速度只有原来的 {gain}，并不划算。
  in_text: {mtp: " MTP ", eagle3: " EAGLE-3 ", draft_model: 草稿模型, block: 块起草器}
  figure:
    gain: 相对普通解码的加速
    best_depth: 最佳草稿数
    break_even_batch: 首次不划算的 batch
    break_even_length: 划算所需的长度
    cycle_s: 投机步
    token_s: 每 token 用时
    plain_step_s: 普通步
    step_s: 模型的一步
    experts_touched: 每层触及的专家数（均匀路由）
    drafter_weights_bytes: 起草器权重
    drafter_kv_bytes: 起草器 KV
    kept_state_bytes: 为草稿保存的状态
  needs: 接受长度超过 {value} 才划算
  at_rate: 每步 token 数，接受率 {rate}
  gains: 加速 {value}
  never: 无
  resumes: 到 batch {batch} 时重新划算
  fits_up_to: 在显存放得下的 {batch} 以内
  assumed: 接受率和起草器的形状都是假设，请按实际情况设置。
  no_drafter: 未选择起草器，本页按 MTP 显示。选定后它也会用于各服务页面。
  unfit: 加上起草器后，这个 batch 放不进显存。
  no_stalls: 这里只有 decode 步，不含等待 prefill 的停顿。
  open_serve: 在压测中查看
  even: 无加速
  expected: 按当前接受率
  reported: 公开数据（不同模型）
  plain: 普通
  speculating: 投机
  gain_there: 此时的加速
  gain_by_batch: 加速随 batch 的变化
  gain_by_batch_note: 只要这一步还在等本来就要读的权重，或因 batch 超出 CUDA graph 而在等主机，草稿就几乎不花时间。
  gain_by_depth: 加速随草稿数的变化
  gain_by_depth_note: 按当前的 batch 和接受率。点选任一点即可跳转。
  length_by_depth: 接受长度随草稿数的变化
  length_by_depth_note: 它趋于平缓，而开销持续上升。两线相交之前，投机都划算。
  cost_by_depth: 一个投机步的开销
  cost_by_depth_note: 与只输出一个 token 的普通步对比。
  bases: 各口径下的结果
  work: 投机增加了什么
  drafters: 起草器对比
  drafters_note: 均按同一接受率计算，而真实起草器的接受率各不相同。无论检查点是否自带 MTP，都照样估算。
  published: 公开的接受长度
  published_note: 它既取决于起草器，也同样取决于文本。试用时保留你的模型和 GPU。
  text: 文本
  use: 试用
  task: {mean: 整体平均, code: 代码, role_play: 角色扮演, creative: 创意写作, gsm8k: GSM8K, mt_bench: MT-Bench}
term:
  plain_step_s: 不带草稿的 decode 步
  spec_token_s: 投机步分摊到每个输出 token 的用时
