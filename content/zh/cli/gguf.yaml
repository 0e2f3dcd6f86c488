gguf:
  no_layout: "尚不清楚 llama.cpp 如何存储 {kind} 类型的模块"
