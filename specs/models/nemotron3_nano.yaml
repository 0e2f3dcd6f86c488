spec: model/1
id: nemotron3_nano
name: Nemotron 3 Nano 30B-A3B
order: 230
hf_ids:
  - nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-BF16
hidden: 2688
vocab: 131072
depth: 52
max_context: 262144
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: mamba2
    layers: 0, 2, 4, 7, 9, 11, 14, 16, 18, 21, 23, 25, 28, 30, 32, 35, 37, 39, 41, 44, 46, 48, 50
    heads: 64
    head_dim: 64
    state_dim: 128
    groups: 8
  - {kind: gqa, layers: "5, 12, 19, 26, 33, 42", heads: 32, kv_heads: 2, head_dim: 128}
  - kind: moe
    layers: 1, 3, 6, 8, 10, 13, 15, 17, 20, 22, 24, 27, 29, 31, 34, 36, 38, 40, 43, 45, 47, 49, 51
    experts: 128
    top_k: 6
    width: 1856
    shared_width: 3712
    gated: false
  - {kind: head, layers: last}
unconfirmed: [chunked_flops]
siblings:
  - {hf_ids: [nvidia/Nemotron-Cascade-2-30B-A3B, nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-Base-BF16]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "transformers 5.27.1, models/nemotron_h"
    url: https://github.com/huggingface/transformers
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
