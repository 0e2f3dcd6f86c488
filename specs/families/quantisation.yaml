# How to read `quantization_config`. The same rules read each of its `config_groups` and each
# entry of its `quantized_layers`.

quantisation:
  prefixes: >-
    model.language_model. language_model.model. language_model. model. backbone.
  harmless: >-
    producer version quantization_status global_compression_ratio format fmt scale_fmt
    activation_scheme moe_quant_algo output_activations transform_config dequantize
    input_activations.* kv_cache_scheme.* weights.dynamic weights.observer weights.observer_kwargs
    weights.actorder weights.scale_dtype weights.zp_dtype
    backend do_fuse fuse_max_seq_len modules_to_fuse exllama_config desc_act damp_percent
    damp_auto_increment static_groups true_sequential checkpoint_format meta pack_dtype
    model_name_or_path model_file_base_name use_exllama use_cuda_fp16 batch_size dataset tokenizer
    cache_block_outputs max_input_length model_seqlen pad_token_id activation_scale_ub
    is_marlin_format bnb_4bit_compute_dtype bnb_4bit_quant_storage bnb_4bit_quant_type
    llm_int8_enable_fp32_cpu_offload llm_int8_threshold pack_impl _*
    act_per_tensor weight_per_tensor mxfp4_block_size act_group_aware
    algo_config export quant_mode softmax_quant_spec kv_cache_post_rope input_tensors output_tensors
    packing_format autoround_version enable_* minmax_lr low_gpu_mem_usage scale_dtype
    gradient_accumulate_steps act_group_size act_sym act_dynamic act_data_type
    target_device global_quant_config.*
  absent: >-
    llm_int8_has_fp16_weight lm_head dynamic sparsity_config modules_in_block_to_quantize
    modules_to_convert layer_type_quant_config extra_config to_quant_block_names
  labels: "*"
  structural: >-
    *bit* *type* *group* *block* *size* *module* *layer* *ignor* *exclu* *inclu* *skip* *expert*
    *algo* *config* *spars* *weight* *target* *format* *scheme* *cache* *head* *embed* *moe* *attn*
    *precision* *quant* *fp4* *fp8* *int4* *int8*
  keys:
    quant_method: text = null
    quant_algo: text = null
    weight_block_size: ints = null
    expert_dtype: text = null
    store_dtype: text = null
    global_quant_config: group = null
    global_quant_config.weight: table = null
    layer_quant_config: table = null
    kv_cache_quant_config: table = null
    weight: table = null
    exclude: names = null
    bits: int = null
    data_type: text = int
    act_bits: int = 16
    block_name_to_quantize: text = null
    group_size: any = null
    zero_point: flag = false
    sym: flag = true
    config_groups: table = null
    quantized_layers: table = null
    targets: names = null
    input_activations: table = null
    weights: group = null
    weights.num_bits: int = null
    weights.type: text = null
    weights.strategy: text = null
    weights.group_size: any = null
    weights.block_structure: any = null
    weights.symmetric: flag = true
    kv_cache_quant_algo: text = null
    kv_cache_scheme: any = null
    kv_cache_scheme.num_bits: int = null
    modules_to_not_convert: names = null
    ignored_layers: names = null
    exclude_modules: names = null
    ignore: names = null
    llm_int8_skip_modules: names = null
    load_in_4bit: flag = false
    load_in_8bit: flag = false
    bnb_4bit_use_double_quant: flag = false
  let:
    is_integer: quant_method in ['awq', 'gptq', 'auto-round', 'intel/auto-round']
    modules: quantized_layers or layer_quant_config
    groups: not quant_algo and config_groups
    # An FP8 checkpoint with some modules quantised further lists the others as ignored.
    excluded: >-
      [modules_to_not_convert, ignored_layers] if quantized_layers and quant_method == 'fp8'
      else [modules_to_not_convert, ignored_layers, exclude_modules, ignore, exclude, llm_int8_skip_modules]
    format_of_scheme: by_weights if weights else by_quark if weight else by_algorithm
    format_of_rest: >-
      by_algorithm if quant_algo and quant_algo != 'MIXED_PRECISION'
      else by_blocks if quant_method == 'fp8'
      else 'bf16' if groups or quantized_layers or quant_method == 'mxfp4'
      else 'fp8_tensor' if quant_method == 'fbgemm_fp8'
      else 'mxfp8' if quant_method == 'mxfp8'
      else by_bits if is_integer
      else by_quark if quant_method == 'quark'
      else by_bitsandbytes if quant_method == 'bitsandbytes'
      else refuse('quant_method')
    format_of_experts: >-
      'mxfp4' if quant_method == 'mxfp4' or expert_dtype == 'fp4' or store_dtype == 'mxfp4'
      else refuse('store_dtype') if store_dtype not in [null, 'fp8']
      else null if expert_dtype in [null, 'fp8']
      else refuse('expert_dtype')
    by_algorithm: >-
      'fp8_tensor' if quant_algo in ['FP8', 'FP8_PER_CHANNEL_PER_TOKEN']
      else 'fp8_block' if quant_algo in ['FP8_PB_WO', 'FP8_BLOCK_SCALES']
      else 'mxfp8' if quant_algo == 'MXFP8'
      else 'mxfp4' if quant_algo in ['MXFP4', 'W4A8_MXFP4_MXFP8']
      else refuse('quant_algo') if quant_algo not in ['NVFP4', 'NVFP4_AWQ', 'W4A16_NVFP4']
      else 'nvfp4' if group_size in [null, 16]
      else refuse('group_size')
    by_blocks: >-
      'fp8_tensor' if not weight_block_size
      else 'fp8_block' if weight_block_size == [128, 128]
      else 'fp8_block32' if weight_block_size == [32, 32]
      else 'mxfp8' if weight_block_size == [1, 32]
      else refuse('weight_block_size')
    by_bits: >-
      'fp8_tensor' if bits == 8 else refuse('bits') if bits != 4
      else 'int4' if group_size == 32 else 'int4_group128' if group_size in coarse_groups
      else refuse('group_size')
    # One group a row is written as -1 or null.
    coarse_groups: "[64, 128, 0 - 1, null]"
    # A block of 64 has an FP32 scale, or an 8-bit one under double quantisation.
    by_bitsandbytes: >-
      'fp8_tensor' if load_in_8bit else refuse('load_in_4bit') if not load_in_4bit
      else 'int4_group128' if bnb_4bit_use_double_quant else 'int4'
    by_weights: >-
      by_fp8_weights if [weights.type, weights.num_bits] == ['float', 8]
      else 'fp8_tensor' if [weights.type, weights.num_bits] == ['int', 8]
      else refuse('weights.num_bits') if weights.num_bits != 4
      else refuse('weights.type') if weights.type not in ['float', 'int']
      else 'nvfp4' if [weights.type, weights.group_size] == ['float', 16]
      else 'int4_group128' if weights.type == 'int' and weights.group_size in coarse_groups
      else refuse('weights.group_size') if weights.group_size != 32
      else 'mxfp4' if weights.type == 'float' else 'int4'
    quark_weight: weight or global_quant_config.weight
    quark_type: "[entry(quark_weight, 'dtype'), entry(quark_weight, 'group_size')]"
    by_quark: >-
      'mxfp4' if quark_type == ['fp4', 32]
      else 'fp8_block' if quark_type[0] == 'fp8_e4m3' and entry(quark_weight, 'block_size') == [128, 128]
      else 'fp8_tensor' if quark_type == ['fp8_e4m3', null] and not entry(quark_weight, 'block_size')
      else refuse('weight') if weight else refuse('global_quant_config.weight')
    by_fp8_weights: >-
      'fp8_block' if weights.block_structure in [[128, 128], '128x128']
      else refuse('weights.block_structure') if weights.block_structure
      else 'mxfp8' if weights.group_size == 32
      else 'fp8_tensor' if weights.strategy in [null, 'tensor', 'channel']
      else refuse('weights.strategy')
    kv: >-
      'fp8' if 'FP8' in [kv_cache_quant_algo, kv_cache_scheme] or kv_cache_scheme.num_bits == 8
      else 'fp4' if 'NVFP4' in [kv_cache_quant_algo, kv_cache_scheme] or kv_cache_scheme.num_bits == 4
      else 'fp8' if kv_cache_quant_config
      else refuse('kv_cache_quant_algo') if kv_cache_quant_algo
      else refuse('kv_cache_scheme') if kv_cache_scheme
      else null
  require:
    data_type: data_type in ['int', 'int_sym', 'int_asym']
    act_bits: act_bits == 16
    block_name_to_quantize: not block_name_to_quantize or like(block_name_to_quantize, '*model.layers')
  notes:
    zero_points: is_integer or weights.symmetric == false
    nearest_format: >-
      bits == 8 or quant_method == 'bitsandbytes' or (bits == 4 and group_size not in [32, 128])
      or (weights.type == 'int' and (weights.num_bits == 8 or weights.group_size not in [32, 128]))
    weight_only: >-
      quant_algo in ['W4A16_NVFP4', 'FP8_PB_WO']
      or (weights.type == 'float' and weights.group_size != 32 and not input_activations)
