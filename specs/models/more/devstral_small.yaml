spec: model/1
id: devstral_small
name: Devstral-Small-24B
hf_ids:
  - mistralai/Devstral-Small-2507
hidden: 5120
vocab: 131072
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 32, kv_heads: 8, head_dim: 128}
  - {kind: mlp, layers: all, width: 32768}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [mistralai/Devstral-Small-2505]}
  - hf_ids:
      - lmstudio-community/Devstral-Small-2507-MLX-4bit
      - lmstudio-community/Devstral-Small-2505-MLX-4bit
    quant: mlx-4bit
    assumed: [quant]
  - {hf_ids: [lmstudio-community/Devstral-Small-2507-MLX-6bit], quant: mlx-6bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/Devstral-Small-2507-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
  - {hf_ids: [unsloth/Devstral-Small-2505-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
