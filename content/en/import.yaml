import:
  family: "Imported by the rules for {family}."
  refusal:
    too_large: "The file is larger than the limit of {limit} MB."
    too_complex: "The file is nested over {limit} deep, or has far more values than a config.json."
    not_text: The file is not text. Save it as UTF-8.
    not_json: "The file is not valid JSON at line {line}. Give a model's config.json, whole."
    quoted: "The key {key} holds text ('{value}') where a number, true or false belongs. Write the value without quotes."
    not_config: The file is not a model's config.json, which is an object with a model_type.
    unknown_family: "There are no rules for the model_type '{family}'. Start from the nearest model, and edit its spec."
    unknown_key: "The key {key} (value: {value}) is not understood, and could change the model's size. If it does not, remove it."
    missing_key: "The key {key} is missing. Add it."
    bad_value: "The key {key} is missing, or cannot have the value {value} here."
    unsupported: "The key {key} has the value {value}, which disagrees with the other keys or cannot be modeled."
    out_of_range: "The key {key} makes {size} {value}, which must be from {low} to {high}."
    too_many_blocks: "The layers differ so much that they need more than {limit} blocks."
    pattern: "The pattern '{pattern}' in the quantisation settings cannot be read. List the modules by name."
    too_many_patterns: The quantisation settings have too many patterns or schemes, or too costly ones.
    mixed_matrix: "The modules {first} and {second} are priced as one matrix, but are stored in different formats."
  note:
    vision: The vision tower counts in a server's memory, but not in the parameters or in a step's time.
    audio: The audio tower is left out.
    draft: The multi-token prediction or draft layers are left out.
    defaults: The file omits some sizes, so the family's defaults in transformers are used.
    unread_keys: Some keys are unknown, but look like labels or scaling factors, and were ignored.
    fp32: The file says FP32. The weights are priced in BF16, as engines serve them.
    tied_at_one_level: The file's two levels disagree on tie_word_embeddings. The embeddings are counted as tied.
    untied_at_one_level: The file's two levels disagree on tie_word_embeddings. The embeddings are counted as separate.
    sidecar: The quantisation settings in hf_quant_config.json are used.
    zero_points: The zero points of the 4-bit weights, 1% to 3% of their bytes, are not counted.
    weight_only: Some quantised weights are multiplied in BF16. Their bytes are right, but their arithmetic is priced at their own format's peak.
    small_vectors: Some norms and biases are counted as in the nearest block kind, which moves the count slightly.
    parallel_block: Attention and the MLP share one input and could share one all-reduce. They are priced one after the other.
    nearest_format: The quantisation has no exact match here, so the nearest format of the same width is used. INT8 is priced as FP8.
    chunked: Chunked attention is priced as a sliding window of one chunk. The cache is the same, but past the first chunk a query sees half as many keys on average.
    block_picks: Attention picks blocks of keys. It is priced as picking the same number of single keys.
    layer_embeddings: The per-layer embedding tables count in the total parameters, but not in the active ones.
