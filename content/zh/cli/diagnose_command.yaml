command:
  diagnose: 根据部署的命令、日志和结果，指出应该改什么。
cli:
  diagnosis:
    link: "在网站上：{link}"
    help:
      text: 以文本给出的启动命令或日志。它绝不会被执行。FILE 为 - 时从标准输入读取。
      model: 模型。文件中没有写明内置模型时使用。
      hw: GPU 或设备。日志和 trace 都没有写明时使用。
      topology: GPU 之间的连接方式。默认为该 GPU 的常见方式。
      engine: 引擎。文件中没有写明时使用。
      layout: 单个副本的布局。文件中没有写明时使用。
      isl: 每个请求的提示词 token 数。默认取自基准测试，否则为假设值。
      osl: 其输出 token 数。
      concurrency: 所有副本上同时进行的请求数。
      gpus: 用于 llama.cpp：显卡数量。
      memory: 用于 llama.cpp：每张卡或统一内存的 GiB 数。
      ram: 用于 llama.cpp：内存的 GiB 数。
      ram_bandwidth: 用于 llama.cpp：内存的 GB/s。
error:
  diagnosis:
    nothing: 请给出启动命令、启动日志、基准测试结果、trace 或 nccl-tests 日志
    unknown: "{name}：这不是 rooflab 认识的启动命令、启动日志、基准测试结果、profiler 文件或 nccl-tests 日志"
    too_many: 文件超过了 {limit} 个，请少给一些
