spec: model/1
id: gemma3_4b
name: Gemma-3-4B
hf_ids:
  - google/gemma-3-4b-it
hidden: 2560
vocab: 262208
depth: 34
max_context: 131072
weights: bf16
ships_mtp: false
vision: {params: 419415552, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 5-29/6
    heads: 8
    kv_heads: 4
    head_dim: 256
    window: 1024
    qk_norm: true
  - {kind: gqa, layers: 5-29/6, heads: 8, kv_heads: 4, head_dim: 256, qk_norm: true}
  - {kind: mlp, layers: all, width: 10240}
  - {kind: post_norm, layers: all}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [google/gemma-3-4b-pt, unsloth/gemma-3-4b-it]}
  - {hf_ids: [unsloth/gemma-3-4b-it-GGUF], quant: Q4_K_M, assumed: [quant]}
  - {hf_ids: [RedHatAI/gemma-3-4b-it-FP8-dynamic], weights: fp8_tensor, assumed: [weights]}
sources:
  - title: "transformers (1bc12b6), models/gemma3/convert_gemma3_weights.py"
    url: https://github.com/huggingface/transformers
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
