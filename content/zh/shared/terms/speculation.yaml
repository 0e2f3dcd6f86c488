term:
  drafts: 每步为每条序列起草的 token 数
  spec_tokens: 设定的每步草稿数
  drafter: 起草器在列表中的序号
  acceptance: 下一个草稿被接受的概率
  accept_length: 一条序列每步输出的 token 数
  spec_state: 重放被接受的 token 时为 1，保存每个状态时为 0
  spec_max_running: 引擎在投机解码时默认的请求数上限
  verified_tokens: 一条序列的最后一个 token 及其草稿
  cycle_s: 一个投机步：起草、验证和提交
  draft_s: 起草用时
  verify_s: 模型验证草稿的一步
  commit_s: 确定被接受草稿的用时
  accept_s: 找出每条序列第一个被拒绝的草稿
  state_commit_s: 把循环状态设到最后一个被接受的 token
  first_pass_s: 起草器处理所有已验证位置的一遍，不含输出头
  next_pass_s: 起草器对每条序列处理一个 token 的一遍，不含输出头
  drafter_graphs: 起草器每步启动的图数
  drafter_layers_s: 起草器的各层
  drafter_head_s: 起草器的输出头及选 token
  drafter_features_s: 为起草器投影模型的隐藏状态
  drafter_prefill_s: 起草器处理提示词的一遍
  drafter_weights_bytes: 单张 GPU 上起草器自己的权重
  drafter_kv_bytes: 起草器为一条序列保存的缓存
  kept_state_bytes: 一条序列在每个验证位置之后的循环状态
  draft_layers: 起草器的层数
  draft_hidden: 起草器的隐藏维度
  draft_vocab: 起草器可选的 token 数
  mtp_attention: 模型的平均 softmax 注意力子层
  mtp_network: 模型的平均专家子层；没有则为稠密子层
  layers_of_kind: 模型中这一类的层数
  matmuls_s: 矩阵乘
  attention_core_s: 注意力，不含投影
  small_kernels_s: 归一化、旋转位置编码和激活
  matmul_rows: 输入的行数
  matmul_in: 输入宽度
  matmul_out: 输出宽度
  spec_graph_size: 验证步实际运行的已捕获 batch 大小
