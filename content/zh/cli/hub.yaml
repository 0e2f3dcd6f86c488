hub:
  failed: "{name} 不是内置模型，也未能从 Hugging Face 读取：{cause}。"
  nearest: "最接近的内置名称：{names}"
  none_near: "`rooflab list` 会列出内置模型，也可以给出 config.json"
  sidecar_unknown: 未能向 Hugging Face 查询 hf_quant_config.json。如果该检查点带有这个文件，其格式可能与这里的不同。
  cause:
    gated: 该仓库需要授权，请在其页面上接受条款，再运行 `hf auth login` 或设置 HF_TOKEN
    missing: 该仓库不存在，或者是私有仓库，需要 `hf auth login` 或 HF_TOKEN
    no_revision: 该仓库没有这个版本
    no_config: 该仓库没有 config.json；如果其中是 GGUF 文件，请给出其中一个文件或它们的原始模型
    offline: 缓存中没有它，而 HF_HUB_OFFLINE 禁止发出请求
    bad_name: 仓库不能使用这个名称
    status: 服务器返回了状态码 {status}
    timeout: 服务器未及时响应（HF_HUB_ETAG_TIMEOUT 可设置秒数）
    other: 请求失败（{error}）
    too_large: 它的 config.json 超过 {limit}
