import:
  family: "已按 {family} 的规则导入。"
  refusal:
    too_large: "文件超过 {limit} MB 的上限。"
    too_complex: "文件嵌套超过 {limit} 层，或其中的值远多于正常的 config.json。"
    not_text: 该文件不是文本，请另存为 UTF-8。
    not_json: "文件第 {line} 行不是有效的 JSON。请提供模型完整的 config.json。"
    quoted: "键 {key} 的值是文本（“{value}”），而这里应为数字、true 或 false。请去掉引号。"
    not_config: 该文件不是模型的 config.json（应为含有 model_type 的对象）。
    unknown_family: "没有适用于 model_type“{family}”的规则。请从最接近的模型出发，修改其规格。"
    unknown_key: "无法理解键 {key}（值：{value}），它可能改变模型的大小。若不会，请将其删除。"
    missing_key: "缺少键 {key}，请补上。"
    bad_value: "键 {key} 缺失，或在此不能取值 {value}。"
    unsupported: "键 {key} 的值为 {value}，与其他键矛盾或无法建模。"
    out_of_range: "键 {key} 使 {size} 为 {value}，而它必须在 {low} 到 {high} 之间。"
    too_many_blocks: "各层差异过大，需要的模块超过 {limit} 个。"
    pattern: "无法解析量化设置中的模式“{pattern}”，请直接列出模块名称。"
    too_many_patterns: 量化设置中的模式或方案过多，或匹配开销过大。
    mixed_matrix: "模块 {first} 和 {second} 按同一个矩阵估算，但存储格式不同。"
  note:
    vision: 视觉编码器计入推理服务的显存，但不计入参数量和单步耗时。
    audio: 未计入音频编码器。
    draft: 未计入多 token 预测层或草稿层。
    defaults: 文件省略了部分尺寸，已采用 transformers 中该系列的默认值。
    unread_keys: 部分键未知，但看起来只是标签或缩放系数，已忽略。
    fp32: 文件标注为 FP32。权重按推理引擎实际使用的 BF16 估算。
    tied_at_one_level: 文件内外两层的 tie_word_embeddings 不一致，已按共享嵌入计算。
    untied_at_one_level: 文件内外两层的 tie_word_embeddings 不一致，已按不共享嵌入计算。
    sidecar: 已采用 hf_quant_config.json 中的量化设置。
    zero_points: 未计入 4 位权重的零点，约占其字节数的 1% 至 3%。
    weight_only: 部分量化权重以 BF16 参与乘法。其字节数准确，但运算按其自身格式的峰值估算。
    small_vectors: 部分归一化参数和偏置按最接近的模块类型计算，对参数量有微小影响。
    parallel_block: 注意力与 MLP 共用同一输入，可共用一次 all-reduce。此处按先后执行估算。
    nearest_format: 该量化方式没有完全对应的格式，已采用位宽相同的最接近格式。INT8 按 FP8 估算。
    chunked: 分块注意力按长度为一块的滑动窗口估算。缓存大小相同，但超过第一块后，每个查询平均只看到一半的键。
    block_picks: 注意力按块选取键。此处按选取同等数量的单个键估算。
    layer_embeddings: 逐层嵌入表计入总参数量，不计入激活参数量。
