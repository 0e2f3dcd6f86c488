spec: model/1
id: llama31_70b
name: Llama-3.1-70B
order: 90
hf_ids:
  - meta-llama/Meta-Llama-3.1-70B
  - meta-llama/Llama-3.1-70B
  - meta-llama/Llama-3.1-70B-Instruct
hidden: 8192
vocab: 128256
depth: 80
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 28672}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
