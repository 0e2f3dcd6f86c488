spec: model/1
id: smollm3_3b
name: SmolLM3-3B
hf_ids:
  - HuggingFaceTB/SmolLM3-3B
hidden: 2048
vocab: 128256
depth: 36
max_context: 65536
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 16, kv_heads: 4, head_dim: 128}
  - {kind: mlp, layers: all, width: 11008}
  - {kind: head, layers: last, tied: true}
siblings:
  - {hf_ids: [HuggingFaceTB/SmolLM3-3B-Base]}
  - {hf_ids: [unsloth/SmolLM3-3B-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as kept in BrendanJamesLynskey/llm-architectures-explained"
    url: https://github.com/BrendanJamesLynskey/llm-architectures-explained
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
