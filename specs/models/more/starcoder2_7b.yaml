spec: model/1
id: starcoder2_7b
name: StarCoder2-7B
hf_ids:
  - bigcode/starcoder2-7b
hidden: 4608
vocab: 49152
depth: 32
max_context: 16384
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - kind: gqa
    layers: all
    heads: 36
    kv_heads: 4
    head_dim: 128
    window: 4096
    qkv_bias: true
    out_bias: true
    norm_bias: true
  - {kind: mlp, layers: all, width: 18432, gated: false, bias: true, norm_bias: true}
  - {kind: head, layers: last, tied: true, norm_bias: true}
sources:
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
  - title: "Transformers' documentation, for the window"
    url: https://huggingface.co/docs/transformers/model_doc/starcoder2
