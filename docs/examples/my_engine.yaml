spec: engine/1
id: my_vllm
name: vLLM with smaller CUDA graphs on Blackwell
based_on: vllm
overrides:
  blackwell: {graph_cap: 512, all_to_all: in_one_domain}
