# docs/launch.md describes the rules. The server divides its context among its slots.
sources:
  - title: "llama.cpp (b9222), llama-server --help"
    url: https://github.com/ggml-org/llama.cpp
rules:
  - {when: [file!=none], args: "llama-server --model {file}"}
  # A repository of MXFP4 has that one file.
  - {when: [file=none, repository!=none, quant=MXFP4], args: "llama-server --hf-repo {repository}"}
  - when: [file=none, repository!=none, quant!=MXFP4]
    args: "llama-server --hf-repo {repository}:{quant}"
  - when: [file=none, repository=none]
    args: "llama-server --model /path/to/{name}-{quant}.gguf"
    note: gguf_path
  - {args: "--ctx-size {all_cells} --parallel {batch}"}
  - {when: [cpu_only>0], args: "--device none"}
  - {args: "--n-gpu-layers {gpu_layers}"}
  - {when: [cpu_moe_layers>0], args: "--n-cpu-moe {cpu_moe_layers}"}
  # Metal would otherwise map the whole file into the GPU's share.
  - {when: [on_apple>0, cpu_only=0, offloads>0], args: "--no-mmap"}
  - {when: [gpus>1], args: "--tensor-split {tensor_split}"}
  - {when: [ubatch>2048], args: "--batch-size {ubatch}"}
  - {when: [ubatch!=512], args: "--ubatch-size {ubatch}"}
  - {args: "--flash-attn {flash_attention}"}
  - {when: [cache_type!=f16], args: "--cache-type-k {cache_type} --cache-type-v {cache_type}"}
  - {when: [threads>0], args: "--threads {threads}"}
  - {when: [usable_share>0, on_apple>0], note: wired_limit}
