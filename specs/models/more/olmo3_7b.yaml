spec: model/1
id: olmo3_7b
name: Olmo-3-7B
hf_ids:
  - allenai/Olmo-3-7B-Instruct
hidden: 4096
vocab: 100278
depth: 32
max_context: 65536
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all except 3-31/4
    heads: 32
    kv_heads: 32
    head_dim: 128
    window: 4096
    qk_norm: true
  - {kind: gqa, layers: 3-31/4, heads: 32, kv_heads: 32, head_dim: 128, qk_norm: true}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [allenai/Olmo-3-7B-Think, allenai/Olmo-3-1025-7B]}
  - hf_ids: [unsloth/Olmo-3-7B-Instruct-GGUF, unsloth/Olmo-3-7B-Think-GGUF]
    quant: Q4_K_M
    assumed: [quant]
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
  - title: "transformers 5.27.1, the defaults of Olmo3Config"
    url: https://github.com/huggingface/transformers
