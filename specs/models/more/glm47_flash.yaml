spec: model/1
id: glm47_flash
name: GLM-4.7-Flash
hf_ids:
  - zai-org/GLM-4.7-Flash
hidden: 2048
vocab: 154880
depth: 47
max_context: 202752
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - kind: mla
    layers: all
    heads: 20
    q_rank: 768
    kv_rank: 512
    nope_dim: 192
    rope_dim: 64
    v_dim: 256
  - {kind: mlp, layers: 0, width: 10240}
  - {kind: moe, layers: 1-46, experts: 64, top_k: 4, width: 1536, shared_width: 1536}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [unsloth/GLM-4.7-Flash]}
  - {hf_ids: [lmstudio-community/GLM-4.7-Flash-MLX-6bit], quant: mlx-6bit, assumed: [quant]}
  - {hf_ids: [lmstudio-community/GLM-4.7-Flash-MLX-8bit], quant: mlx-8bit, assumed: [quant]}
sources:
  - title: "transformers 5.27.1, the defaults of Glm4MoeLiteConfig"
    url: https://github.com/huggingface/transformers
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
