size:
  sequence_bytes: 一条 {context} token 序列的占用
arch_model:
  title: 模型
  dense: "{model} 有 {total} 参数、{depth} 层（{blocks}），每个 token 都会用到全部参数。"
  sparse: "{model} 有 {total} 参数、{depth} 层（{blocks}），每个 token 用到其中的 {active}。"
  comma: 、
  of_total: 占总量的 {share}
  was: 原为 {value}
  step: "以上是整个模型切分前的大小。在 {hardware} 上，batch {batch}、上下文 {context} 的 {phase} 耗时 {time}（{basis}）。"
  see_step: 查看这一步
  reset: 恢复为 {model}
  stack: 层结构
  stack_note: 点选某一层，或用方向键移动，查看它的模块及参数量。新增的层沿用原有的排列规律。
  layer: 第 {layer} 层
  layer_params: "{name} · 单层参数量"
  jump: 跳到该模块的卡片
  parts: 各部分的参数量
  parts_note: 激活参数量不含 token 未选中的专家和查找表，但计入嵌入。
  total_params: 总量
  active_params: 激活
  cache: Cache 与状态随上下文的变化
  cache_note: 单条序列，切分前。点选某个点即可采用它的上下文长度。
  a_sequence: 每条序列的字节数
  both: 合计
  preset_line: 修改前
  beyond: 超出模型的最长上下文
  blocks: 模块
  blocks_note: 一个模块在若干层中重复出现，数字是这些层的合计。可选尺寸为 0 时不起作用。
  in_layers: 所在层
  open_module: 查看模块 →
  remove: 删除
  add: 添加模块
  add_note: 层从 0 开始编号。可写成 0-2、7、3-39/4（每四层一个）、all 或 all except 0-2。
  kind: 类型
  replace_attention: 替换这些层原有的注意力
  replace_mlp: 替换这些层原有的 MLP
  borrowed: 初始尺寸取自 {model}。
  add_button: 添加模块
  own: 用你自己的模型。
  drop: 把 Hugging Face 的 config.json 或保存的规格拖放、粘贴到本页任意位置，文件只在浏览器中读取。
  choose: 选择文件
  paste: 粘贴文本
  pasted: 粘贴的文本
  import_button: 导入
  understood: "{name}：{total} 个参数，激活 {active} 个，以 {weights} 存储。所有页面现在都使用它，链接中也带有它。"
  refused: "未能导入：{name}。{why}"
  one_file: 请提供一个 config.json 或规格；如有 hf_quant_config.json，可一并提供。
  unreadable: 无法读取。如果是文件夹，请提供其中的 config.json。
  bad_yaml: 第 {line} 行的 YAML 无法在这里读取。请修正，或用 rooflab model FILE --out NEW.yaml 重写该文件。
