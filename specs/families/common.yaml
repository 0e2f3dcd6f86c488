# What every family shares. docs/importing.md describes the sections and the expressions.

metadata:
  harmless: >-
    _* model_type auto_map *_version name_or_path license *_token_id *_token_ids *_token_index
    *_token *_placeholder ignore_index tokenizer_class processor_class
    rope_* *_rope_theta rotary_* partial_rotary_factor *_rope_interleave use_mrope
    original_max_position_embeddings initial_context_length max_seq_len max_sequence_length
    seq_length model_max_length
    *dropout *dropout_prob *_pdrop *_eps *_epsilon initializer_* init_std *_softcapping
    *_loss_coef *_loss_alpha *_jitter_noise seq_aux gradient_checkpointing pretraining_tp ep_size
    use_cache cache_implementation attn_implementation use_flash_attn* num_logits_to_keep
    output_attentions output_hidden_states output_scores output_router_logits output_past
    return_dict return_dict_in_generate torchscript use_bfloat16 tf_legacy_loss is_decoder
    is_llama_config is_decoder_only use_flash_attention* flash_attn fused_dense flash_rotary
    base_model_* use_return_dict use_cache_* logit_scale logits_scaling query_pre_attn_scalar
    chunk_size_feed_forward finetuning_task id2label label2id problem_type prefix
    task_specific_params unsloth_* transformers.js_config generation_config
    do_sample early_stopping max_length min_length max_new_tokens num_beams num_beam_groups
    num_return_sequences temperature top_k top_p min_p typical_p *_penalty *no_repeat_ngram_size
    bad_words_ids *suppress_tokens remove_invalid_values
    vision_* audio_* image_* video_* mm_* projector_* multimodal_projector_* spatial_merge_size
    processor_config downsample_ratio use_image_newline_parameter
    use_unified_vision_chunk img_token_compression_config process_image_mode language_model_only
  absent: >-
    is_encoder_decoder add_cross_attention cross_attention_hidden_size tie_encoder_decoder
    pruned_heads num_reward_heads
  # An unknown key is ignored if it holds a text or a fraction, or is named like a label,
  labels: >-
    *train* *seed* *step *steps *epoch* date *_date *time *timestamp* *note* *comment* *tag *tags *author*
    *meta* *info* *version* *name *_id *_ids *url* language* *task* *debug* *log_* *logging* *wandb*
    *fused* *flash* *kernels *checkpoint* *export* *created* *description* *dataset* *finetun*
    *tokenizer* *template* *prompt* *revision* *commit* *deprecated* *_lr *learning* *experiment*
  # unless it is named like a part of a model.
  structural: >-
    *attn* *attention* *layer* *expert* *lora* *adapter* *tie_* *tied* *bias* *topk* *top_k* *latent* *state* *moe* *head* *mlp* *ffn* *dim* *size* *rank* *type* *ratio*
    *window* *kv* *norm* *quant* *pattern* *block* *factor* *mult* *embed* *gate* *shar* *spars*
    *mamba* *conv* *residual* *mode *_act *activation* *width* *depth* *num_* *hidden* *vocab*
    *rout* *index* *compress* *bits* *arch*
  keys:
    architectures: texts = null
    dtype: text = null
    torch_dtype: text = null
    tie_word_embeddings: flag = false
    is_causal: flag = true
    quantization_config: table = null
    compression_config: table = null
    vision_config: table = null
    audio_config: table = null
  require:
    # A classifier, an encoder or a draft model has its base's model_type, but not its weights.
    architectures: >-
      not architectures or (not like(architectures[0], 'Eagle*') and (
      like(architectures[0], '*ForCausalLM') or like(architectures[0], '*ForConditionalGeneration')))
    is_causal: is_causal != false
  notes:
    audio: audio_config

wrapper:
  uses: metadata
  harmless: >-
    text_config out_hidden_size scale_factor alignment_intermediate_size downsample_factor
    projection_* merged_hidden_size spatial_pool_* perceiver_config pixel_shuffle_factor max_splits_per_img
  keys:
    tie_word_embeddings: flag = null

decoder:
  uses: metadata
  harmless: mtp_* num_mtp_* use_mtp swiglu_limit swiglu_alpha
  absent: >-
    attention_bias mlp_bias use_bias lm_head_bias sliding_window use_sliding_window use_qk_norm
    qkv_bias attention_output_gate use_bidirectional_attention shared_intermediate_size
    shared_expert_intermediate_size
  keys:
    hidden_size: int
    vocab_size: int
    num_hidden_layers: int
    max_position_embeddings: int
    _tied_outside: flag = null # a wrapper's tie_word_embeddings
    hidden_act: text = null
    hidden_activation: text = null
    layer_types: texts = null
    num_nextn_predict_layers: int = 0
    mtp_num_hidden_layers: int = 0
    num_mtp_modules: int = 0
    num_mtp_layers: int = 0
  let:
    hidden: hidden_size
    vocab: vocab_size
    depth: num_hidden_layers
    max_context: max_position_embeddings
    kv: "'bf16'"
    format_of_experts: null
    layer_type: layer_types[i] if layer_types else usual_layer_type
    usual_layer_type: "'full_attention'"
    known_layer_types: "['full_attention']"
    attends: true
    attention_path: "'self_attn'"
    is_sparse: false
    gated: true
    positions: 0
    norm_bias: false
    final_norm_bias: norm_bias
    levels_disagree: _tied_outside != null and _tied_outside != tie_word_embeddings
    tied: tie_word_embeddings or levels_disagree
  require:
    layer_types: not layer_types or (len(layer_types) == depth and layer_type in known_layer_types)
  blocks:
    embedding: {kind: embedding, when: i == 0, positions: positions}
    head:
      kind: head
      when: i == depth - 1
      tied: tied
      norm_bias: final_norm_bias
      modules: {lm_head: "not tied and [['lm_head']]"}
  notes:
    tied_at_one_level: levels_disagree and tied
    untied_at_one_level: levels_disagree and not tied
    draft: num_nextn_predict_layers or mtp_num_hidden_layers or num_mtp_modules or num_mtp_layers
    fp32: (dtype or torch_dtype) == 'float32'

tied_by_default:
  keys:
    tie_word_embeddings: flag = true

# Its norms or biases are not quite those of the block kinds.
small_vectors:
  notes:
    small_vectors: true
