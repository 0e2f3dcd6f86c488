spec: model/1
id: command_r
name: Command-R-35B
hf_ids:
  - CohereLabs/c4ai-command-r-v01
hidden: 8192
vocab: 256000
depth: 40
max_context: 131072
weights: bf16
ships_mtp: false
blocks:
  - {kind: embedding, layers: 0}
  - {kind: gqa, layers: all, heads: 64, kv_heads: 64, head_dim: 128}
  - {kind: mlp, layers: all, width: 22528}
  - {kind: head, layers: last, tied: true}
sources:
  - title: "config.json, as kept in sgl-project/ome"
    url: https://github.com/sgl-project/ome
