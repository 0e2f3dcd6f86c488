spec: model/1
id: falcon_7b
name: Falcon-7B
hf_ids:
  - tiiuae/falcon-7b-instruct
hidden: 4544
vocab: 65024
depth: 32
max_context: 2048
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 71, kv_heads: 1, head_dim: 64}
  - {kind: mlp, layers: all, width: 18176, gated: false}
  - {kind: head, layers: last, tied: true, norm_bias: true}
siblings:
  - {hf_ids: [tiiuae/falcon-7b]}
sources:
  - title: "LitGPT 0.5.13, config.py"
    url: https://github.com/Lightning-AI/litgpt
  - title: "transformers 5.27.1, the defaults of FalconConfig"
    url: https://github.com/huggingface/transformers
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
