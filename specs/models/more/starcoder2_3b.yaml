spec: model/1
id: starcoder2_3b
name: StarCoder2-3B
hf_ids:
  - bigcode/starcoder2-3b
hidden: 3072
vocab: 49152
depth: 30
max_context: 16384
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all
    heads: 24
    kv_heads: 2
    head_dim: 128
    window: 4096
    qkv_bias: true
    out_bias: true
    norm_bias: true
  - {kind: mlp, layers: all, width: 12288, gated: false, bias: true, norm_bias: true}
  - {kind: head, layers: last, tied: true, norm_bias: true}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
  - title: "Transformers' documentation, for the window"
    url: https://huggingface.co/docs/transformers/model_doc/starcoder2
