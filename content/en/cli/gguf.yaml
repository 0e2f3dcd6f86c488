gguf:
  no_layout: "it is not known how llama.cpp stores a block of the kind {kind}"
  help_quant: "Store the weights as a GGUF mix or an MLX quantisation, such as Q4_K_M or mlx-4bit."
  bits_per_weight: Bits per weight
  quant_and_weights: "quant decides the format of every matrix: leave out weights and expert_weights, or quant"
  not_gguf: "not a GGUF file, which starts with the letters GGUF; if it is a Git LFS pointer or an error page, download the file itself"
  version: "the file has GGUF version {version}, and only versions 2 and 3 are read"
  big_endian: the file is big-endian, and only little-endian GGUF files are read
  cut: "the file ends after {size} {byte|bytes}, inside its header; fetch more of its start, as with curl -L -r 0-{limit}000000, which is enough for any header"
  damaged: "the file is damaged: {why}"
  damage:
    too_long: "its header claims to be longer than the limit of {limit} MB"
    tensors: "it claims {count} tensors, and the limit is {limit}"
    keys: "it claims {count} metadata keys, and the limit is {limit}"
    items: "its metadata claims {count} items in arrays, and the limit is {limit}"
    dimensions: "it claims a tensor with {count} dimensions, and the limit is {limit}"
    name: "there is no readable name before byte {at}"
    value_type: "the value of {name} has no valid type"
    twice: "it has {name} twice"
    shape: "the tensor {name} cannot have the shape {shape}"
    offset: "the tensor {name} does not start where the one before it ends"
  tensor_type: "the tensor {name} has the unknown type {type}; the file is damaged, or was made by a fork or a newer llama.cpp"
  several: "the folder holds several GGUF models; give one of them: {names}"
  part_name: "the file is one of {count} parts, and the others cannot be found from its name; give the parts names that end as in {ending}"
  part_missing: "the part {name} is missing (parts found: {found} of {count}); give it with the others, even if only its first megabytes"
  wrong_part: "{name} is not the part of this set that its name says"
  not_model:
    adapter: this is a LoRA adapter; give the GGUF file of the model that it adapts
    mmproj: this is a vision or audio projector (mmproj); give the GGUF file of the language model that goes with it
    imatrix: this is an importance matrix; give the GGUF file of the model
    vocabulary: the file has a tokenizer but no tensors; give the GGUF file of the model
    encoder: "this {name} model is an encoder or has one, and only decoders are modeled"
  architecture: "there are no rules for the GGUF architecture '{name}'; give the model's name or config.json, with a quantisation"
  missing_key: "the metadata lacks {name}"
  bad_key: "the metadata's {name} cannot be {value}"
  bad_size: "layer {layer} would need a {kind} block whose {name} is {value}, which cannot be modeled"
  missing_tensor: "the file lacks the tensor {name}"
  unknown_tensor: "no block accounts for the tensor {name}, so the model cannot be sized"
  tensor_shape: "the tensor {name} has the shape {shape}, which disagrees with the metadata"
  tensors_differ: "in layer {layer}, a tensor is missing or disagrees with the metadata: {names}"
