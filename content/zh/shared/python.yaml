python:
  one_spec: "请提供一个规格、一个 config.json（如有 hf_quant_config.json，可一并提供），或一个 GGUF 模型的全部分片。"
  other_spec: "网站只使用模型、GPU 和价格的规格。这个规格的类型是“{kind}”，请在命令行中把它所在的文件夹传给 --specs。"
  progress: 进度
  downloading: 正在加载 Python…
  running: 正在运行 Python…
  cancel: 取消
  failed: "Python 无法在此浏览器中运行。请改用这条命令："
  cause: "原因：{cause}"
  not_loaded: 未能加载 {file}
  no_worker: 浏览器不允许启动它的 worker
  too_large: 浏览器一次最多打开 {limit}。更大的文件请使用命令行。
  unreadable: 浏览器无法读取 {file}。如果是文件夹，请选择其中的文件。
