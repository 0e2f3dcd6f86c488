spec: model/1
id: olmoe
name: OLMoE-1B-7B
hf_ids:
  - allenai/OLMoE-1B-7B-0125-Instruct
hidden: 2048
vocab: 50304
depth: 16
max_context: 4096
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 16, head_dim: 128, qk_norm: true}
  - {kind: moe, layers: all, experts: 64, top_k: 8, width: 1024}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [allenai/OLMoE-1B-7B-0125, allenai/OLMoE-1B-7B-0924-Instruct]}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
  - title: "transformers 5.27.1, the defaults of OlmoeConfig"
    url: https://github.com/huggingface/transformers
