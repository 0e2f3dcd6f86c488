spec: model/1
id: nemotron_super_49b
name: Llama-3.3-Nemotron-Super-49B
hf_ids:
  - nvidia/Llama-3_3-Nemotron-Super-49B-v1
hidden: 8192
vocab: 128256
depth: 80
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: '0-5, 8-10, 12-41, 52, 71-79', heads: 64, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: '0, 6-7, 43-44, 48', width: 14336}
  - {kind: mlp, layers: '1-5, 8-10, 12-41, 46, 52, 71-79', width: 28672}
  - {kind: mlp, layers: 11, width: 17920}
  - {kind: mlp, layers: '42, 45-49/2, 50-51, 53, 56, 60-61', width: 7168}
  - {kind: mlp, layers: '54-55, 57-59, 64-65, 68', width: 5632}
  - {kind: mlp, layers: '62-63, 66-67, 69-70', width: 2816}
  - {kind: head, layers: last}
sources:
  - title: "config.json, as kept in ai-dynamo/aiconfigurator"
    url: https://github.com/ai-dynamo/aiconfigurator
