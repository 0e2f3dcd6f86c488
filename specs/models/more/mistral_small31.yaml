spec: model/1
id: mistral_small31
name: Mistral-Small-3.1-24B
hf_ids:
  - mistralai/Mistral-Small-3.1-24B-Base-2503
  - mistralai/Mistral-Small-3.1-24B-Instruct-2503
hidden: 5120
vocab: 131072
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
vision: {params: 438906880, layers: 24, hidden: 1024}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 32768}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [mistralai/Mistral-Small-3.2-24B-Instruct-2506]}
  - hf_ids: [RedHatAI/Mistral-Small-3.1-24B-Instruct-2503-FP8-dynamic]
    weights: fp8_tensor
    assumed: [weights]
  - hf_ids: [RedHatAI/Mistral-Small-3.1-24B-Instruct-2503-quantized.w4a16]
    weights: int4_group128
    assumed: [weights]
sources:
  - title: "config.json, as kept in llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
