spec: model/1
id: qwen25_vl_7b
name: Qwen2.5-VL-7B
hf_ids:
  - Qwen/Qwen2.5-VL-7B-Instruct
hidden: 3584
vocab: 152064
depth: 28
max_context: 128000
weights: bf16
ships_mtp: false
vision: {params: 676034560, layers: 32, hidden: 1280}
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 28, kv_heads: 4, head_dim: 128, qkv_bias: true}
  - {kind: mlp, layers: all, width: 18944}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [allenai/olmOCR-2-7B-1025]}
  - {hf_ids: [unsloth/Qwen2.5-VL-7B-Instruct-GGUF], quant: Q4_K_M, assumed: [quant]}
  - hf_ids: [Qwen/Qwen2.5-VL-7B-Instruct-AWQ, RedHatAI/Qwen2.5-VL-7B-Instruct-quantized.w4a16]
    weights: int4_group128
    assumed: [weights]
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
