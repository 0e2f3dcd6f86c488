# The architectures whose GGUF files are read, by `general.architecture`. A layer's blocks follow
# from its tensors, so an entry holds only what llama.cpp knows and the file does not say.
#
# `period`: of so many layers, the last attends to everything, and the others to a window. The
#   file's `sliding_window_pattern` replaces it. Without a period, llama.cpp ignores a window.
# `all_slide`: every attention layer has the window, if the file gives one.
# `window`: the window if the file gives none. `only_at_depth`: other depths have no windows.
# `values_optional`: a layer without values uses its keys as values.
# `borrowed`: other makers' models use it too, so it does not tell a benchmark's model by name.
# `notes`: keys under `import.note`.
sources:
  - {title: "llama.cpp, src/models/", url: https://github.com/ggml-org/llama.cpp/tree/master/src/models}

decoders:
  afmoe: {period: 4}
  apertus: {}
  arcee: {}
  bailingmoe2: {}
  chatglm: {}
  cohere2: {period: 4, notes: [parallel_block]}
  command-r: {notes: [parallel_block]}
  deci: {}
  deepseek: {}
  deepseek2: {borrowed: true}
  deepseek32: {}
  dots1: {}
  ernie4_5: {}
  ernie4_5-moe: {}
  exaone: {}
  exaone4: {period: 4, window: 4096, only_at_depth: 64}
  falcon: {notes: [parallel_block]}
  falcon-h1: {notes: [parallel_mixers]}
  gemma: {}
  gemma2: {period: 2, window: 4096}
  gemma3: {period: 6}
  gemma4: {period: 6, values_optional: true}
  glm-dsa: {}
  glm4: {}
  glm4moe: {}
  gpt-oss: {period: 2}
  granite: {}
  granitehybrid: {}
  granitemoe: {}
  hunyuan-dense: {}
  hunyuan-moe: {}
  internlm2: {}
  jamba: {notes: [mamba1]}
  kimi-linear: {}
  lfm2: {all_slide: true, notes: [short_convolution]}
  lfm2moe: {notes: [short_convolution]}
  llama: {borrowed: true}
  llama4: {period: 4, window: 8192, notes: [chunked]}
  mamba2: {}
  mimo2: {period: 6}
  minicpm: {}
  minimax-m2: {}
  mistral3: {}
  mistral4: {}
  nemotron: {}
  nemotron_h: {}
  nemotron_h_moe: {}
  olmo2: {period: 4}
  olmoe: {}
  phi2: {notes: [parallel_block]}
  phi3: {}
  phimoe: {}
  qwen2: {}
  qwen2moe: {}
  qwen2vl: {}
  qwen3: {}
  qwen35: {}
  qwen35moe: {}
  qwen3moe: {}
  qwen3next: {}
  qwen3vl: {}
  qwen3vlmoe: {}
  seed_oss: {}
  smollm3: {}
  stablelm: {}
  starcoder2: {}
  step35: {period: 4}

encoders: [bert, eurobert, gemma-embedding, jina-bert-v2, jina-bert-v3, modern-bert, neo-bert,
  nomic-bert, nomic-bert-moe, t5, t5encoder]

# Other names under which a file may hold a block's matrices, fused or apart.
aliases:
  gqa: {attn_qkv: qkv_proj, attn_gate: qkv_proj}
  mla: {attn_kv_b: kv_up}
  gdn: {ssm_in: in_proj, ssm_ba: beta_decay}
  kda: {attn_qkv: in_proj}
  # A dense network beside the experts is a shared expert.
  moe: {ffn_gate_up_exps: experts, ffn_gate: shared_up, ffn_up: shared_up, ffn_down: shared_down}

# Tensors of several dimensions that are no matrices: norms, biases, scales and convolutions.
vectors: '(_norm|\.bias|\.scale|\.input_scale)$|^ssm_conv1d|^ssm_a$|^shortconv\.conv$'
