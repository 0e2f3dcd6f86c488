gguf:
  no_layout: "尚不清楚 llama.cpp 如何存储 {kind} 类型的模块"
  help_quant: "按 GGUF 混合量化或 MLX 量化存储权重，如 Q4_K_M 或 mlx-4bit。"
  bits_per_weight: 每权重比特数
  quant_and_weights: "quant 决定所有矩阵的格式：请去掉 weights 和 expert_weights，或去掉 quant"
  not_gguf: "不是 GGUF 文件（应以字母 GGUF 开头）；如果它是 Git LFS 指针或错误页面，请下载文件本身"
  version: "文件的 GGUF 版本为 {version}，只能读取版本 2 和 3"
  big_endian: 文件是大端序，只能读取小端序的 GGUF 文件
  cut: "文件在 {size} 字节处结束，文件头不完整；请多下载一些开头部分，例如 curl -L -r 0-{limit}000000，这对任何文件头都足够"
  damaged: "文件已损坏：{why}"
  damage:
    too_long: "文件头声称的长度超过 {limit} MB 的上限"
    tensors: "声称有 {count} 个张量，上限为 {limit}"
    keys: "声称有 {count} 个元数据键，上限为 {limit}"
    items: "元数据声称数组中有 {count} 项，上限为 {limit}"
    dimensions: "声称某个张量有 {count} 维，上限为 {limit}"
    name: "第 {at} 字节之前没有可读的名称"
    value_type: "{name} 的值没有有效的类型"
    twice: "{name} 出现了两次"
    shape: "张量 {name} 的形状不可能是 {shape}"
    offset: "张量 {name} 的起点不是前一个张量的终点"
  tensor_type: "张量 {name} 的类型 {type} 未知；文件已损坏，或由分支版本或更新的 llama.cpp 生成"
  several: "文件夹中有多个 GGUF 模型，请指定其中一个：{names}"
  part_name: "该文件是 {count} 个分片之一，但无法根据文件名找到其他分片；请让各分片的文件名以 {ending} 这样的形式结尾"
  part_missing: "缺少分片 {name}（共 {count} 个，找到 {found} 个）；请与其他分片一并提供，只有开头几 MB 也可以"
  wrong_part: "{name} 不是其文件名所指的那个分片"
  not_model:
    adapter: 这是 LoRA 适配器；请提供其基础模型的 GGUF 文件
    mmproj: 这是视觉或音频投影器（mmproj）；请提供与之配套的语言模型的 GGUF 文件
    imatrix: 这是重要性矩阵；请提供模型的 GGUF 文件
    vocabulary: 文件只有分词器，没有张量；请提供模型的 GGUF 文件
    encoder: "这个 {name} 模型是编码器或含有编码器，而这里只为解码器建模"
  architecture: "没有适用于 GGUF 架构“{name}”的规则；请提供模型名称或 config.json，并指定量化方式"
  missing_key: "元数据缺少 {name}"
  bad_key: "元数据中的 {name} 不能是 {value}"
  bad_size: "第 {layer} 层需要一个 {name} 为 {value} 的 {kind} 模块，无法建模"
  missing_tensor: "文件缺少张量 {name}"
  unknown_tensor: "没有模块对应张量 {name}，因此无法计算模型大小"
  tensor_shape: "张量 {name} 的形状为 {shape}，与元数据不符"
  tensors_differ: "第 {layer} 层有张量缺失或与元数据不符：{names}"
