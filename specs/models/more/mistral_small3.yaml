spec: model/1
id: mistral_small3
name: Mistral-Small-3-24B
hf_ids:
  - mistralai/Mistral-Small-24B-Instruct-2501
hidden: 5120
vocab: 131072
depth: 40
max_context: 32768
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 32768}
  - {kind: head, layers: last}
siblings:
  - hf_ids:
      - unsloth/Mistral-Small-24B-Instruct-2501-GGUF
      - bartowski/Mistral-Small-24B-Instruct-2501-GGUF
    quant: Q4_K_M
    assumed: [quant]
  - hf_ids: [RedHatAI/Mistral-Small-24B-Instruct-2501-FP8-dynamic]
    weights: fp8_tensor
    assumed: [weights]
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
