input:
  drafter: 起草器
  spec_tokens: 每步草稿数
  acceptance: 接受率
  accept_length: 接受长度
  draft_layers: 起草器层数
  draft_hidden: 起草器隐藏维度
  spec_state: 草稿的状态
help:
  drafter: 投机解码中由谁来猜后续 token。
  spec_tokens: 每步为每条序列起草的 token 数。
  acceptance: 在前面的草稿都被接受时，一个草稿被接受的概率。默认值仅为示例。
  accept_length: 每步平均输出的 token 数，含模型自己的那一个。0 表示由接受率推算。
  draft_layers: 0 表示 EAGLE-3 用 1 层，草稿模型用 16 层，块起草器用 5 层。
  draft_hidden: 0 表示与模型相同；草稿模型则至多 2,048。
  spec_state: 循环层是保存每个草稿之后的状态，还是重放被接受的草稿。
blank:
  accept_length: 由接受率推算
  draft_layers: 常用值
  draft_hidden: 常用值
choice:
  drafter: {none: 无, mtp: MTP, eagle3: EAGLE-3, draft_model: 草稿模型, block: 块起草器}
  spec_state: {keep: 逐个保存, replay: 重放}
no_effect:
  spec_tokens: 需要起草器。
  acceptance: 需要起草器，且未指定接受长度。
  accept_length: 需要起草器。
  draft_layers: 需要 MTP 以外的起草器。
  draft_hidden: 需要 MTP 以外的起草器。
  spec_state: 需要起草器和循环层。
figure:
  draft_s: 起草
  verify_s: 验证
  commit_s: 提交
  accept_length: 接受长度
finding:
  accept_length_range: accept_length {given} 无法达到：spec_tokens 为 {drafts} 时，每步输出 1 到 {most} 个 token。
  no_drafter: 未选择起草器，投机解码的各项设置不起作用。
  spec_running_limit: 该引擎在投机解码时默认最多同时运行 {most} 个请求。这里的数字假定已调高该上限。
