gguf:
  no_layout: "it is not known how llama.cpp stores a block of the kind {kind}"
