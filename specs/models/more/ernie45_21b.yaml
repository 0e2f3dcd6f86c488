spec: model/1
id: ernie45_21b
name: ERNIE-4.5-21B-A3B
hf_ids:
  - baidu/ERNIE-4.5-21B-A3B-Thinking
hidden: 2560
vocab: 103424
depth: 28
max_context: 131072
weights: bf16
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 20, kv_heads: 4, head_dim: 128}
  - {kind: mlp, layers: 0, width: 12288}
  - {kind: moe, layers: 1-27, experts: 64, top_k: 6, width: 1536, shared_width: 3072}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [baidu/ERNIE-4.5-21B-A3B-PT]}
  - {hf_ids: [unsloth/ERNIE-4.5-21B-A3B-PT-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "transformers 5.27.1, the defaults of Ernie4_5_MoeConfig"
    url: https://github.com/huggingface/transformers
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
