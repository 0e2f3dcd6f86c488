# Vision towers, by the checkpoint's outer model_type. These rules read the whole config, and
# `text_hidden` is the language model's width. They count matrices and position tables: norms and
# biases are about 0.1% of a tower. Shapes follow transformers 5.27.1, and vLLM 0.35.0 for Kimi,
# DeepSeek and Phi-3.5.

# A CLIP-like encoder with a two-matrix projector, which also reads a type that no rule set lists.
tower:
  towers: llava llava_next llava_next_video llava_onevision mllama pixtral
  harmless: "*"
  keys:
    text_hidden: int
    vision_config: group = null
    vision_config.model_type: text = null
    vision_config.hidden_size: int = 1024
    vision_config.intermediate_size: int = 4096
    vision_config.num_hidden_layers: int = 24
    vision_config.image_size: int = 336
    vision_config.patch_size: int = 14
  let:
    hidden: vision_config.hidden_size
    layers: vision_config.num_hidden_layers
    width: vision_config.intermediate_size
    attention_width: hidden
    gated: vision_config.model_type == 'pixtral'
    patch: vision_config.patch_size
    frames: 1 # in one patch
    side: vision_config.image_size // patch
    positions: 0 if gated else side * side
    merge: 1 # patches along each side of one token
    merged: merge * merge * hidden
    projector: (merged + text_hidden) * text_hidden
    layer: hidden * (4 * attention_width + (3 if gated else 2) * width)
    params: layers * layer + (3 * frames * patch * patch + positions) * hidden + projector
  notes:
    vision: true

# SigLIP's 400M encoder, whose shapes many towers share.
siglip_tower:
  uses: tower
  keys:
    vision_config.hidden_size: int = 1152
    vision_config.intermediate_size: int = 4304
    vision_config.num_hidden_layers: int = 27

merging_tower:
  uses: tower
  keys:
    vision_config.spatial_merge_size: int = 2
    vision_config.temporal_patch_size: int = 2
  let:
    merge: vision_config.spatial_merge_size
    frames: vision_config.temporal_patch_size
    positions: 0
    projector: merged * (merged + text_hidden)

cohere_tower:
  towers: aya_vision cohere2_vision
  uses: siglip_tower
  keys:
    downsample_factor: int = 2
    alignment_intermediate_size: int = null
  let:
    merge: downsample_factor
    alignment: alignment_intermediate_size or text_hidden
    projector: merged * alignment + alignment // 2 * text_hidden

deepseek_tower:
  towers: deepseek_v41
  uses: tower
  keys:
    vision_config.intermediate_size: int = 2816
    vision_config.num_hidden_layers: int = 32
    vision_config.downsample_ratio: int = 3
  let:
    gated: true
    merge: vision_config.downsample_ratio

gemma3_tower:
  towers: gemma3
  uses: siglip_tower
  keys:
    vision_config.image_size: int = 896
  let:
    projector: hidden * text_hidden

gemma4_tower:
  towers: gemma4
  uses: tower
  keys:
    vision_config.hidden_size: int = 768
    vision_config.intermediate_size: int = 3072
    vision_config.num_hidden_layers: int = 16
    vision_config.patch_size: int = 16
    vision_config.position_embedding_size: int = 10240
  let:
    gated: true
    positions: 2 * vision_config.position_embedding_size
    projector: hidden * text_hidden

glm4_tower:
  towers: glm4v glm46v glm4v_moe
  uses: merging_tower
  keys:
    vision_config.depth: int = 24
    vision_config.hidden_size: int = 1536
    vision_config.intermediate_size: int = 13696
  let:
    layers: vision_config.depth
    gated: true
    width: text_hidden
    positions: side * side
    projector_width: vision_config.intermediate_size
    projector: (merged + text_hidden + 3 * projector_width) * text_hidden

glm5_tower:
  towers: glm5_next
  uses: glm4_tower
  keys:
    vision_config.hidden_size: int = 1024
    vision_config.intermediate_size: int = 4096
    vision_config.projection_intermediate_size: int = 10240
  let:
    width: vision_config.intermediate_size
    positions: 0
    projector_width: vision_config.projection_intermediate_size

idefics_tower:
  towers: idefics3 smolvlm
  uses: tower
  keys:
    scale_factor: int = 2
    vision_config.hidden_size: int = 1152
    vision_config.intermediate_size: int = 3072
    vision_config.num_hidden_layers: int = 12
    vision_config.image_size: int = 224
    vision_config.patch_size: int = 32
  let:
    merge: scale_factor
    projector: merged * text_hidden

internvl_tower:
  towers: internvl
  uses: tower
  keys:
    vision_config.image_size: any = null # a number or a pair
    vision_config.patch_size: any = null
  let: {patch: 14, side: 32, merge: 2}

kimi_tower:
  towers: kimi_vl kimi_k25 kimi_k3
  uses: siglip_tower
  keys:
    vision_config.vt_hidden_size: int = null
    vision_config.vt_intermediate_size: int = null
    vision_config.vt_num_hidden_layers: int = null
    vision_config.qkv_hidden_size: int = null
    vision_config.init_pos_emb_height: int = 64
    vision_config.init_pos_emb_width: int = 64
    vision_config.merge_kernel_size: ints = [2, 2]
  let:
    hidden: vision_config.vt_hidden_size or vision_config.hidden_size
    width: vision_config.vt_intermediate_size or vision_config.intermediate_size
    layers: vision_config.vt_num_hidden_layers or vision_config.num_hidden_layers
    attention_width: vision_config.qkv_hidden_size or hidden
    positions: vision_config.init_pos_emb_height * vision_config.init_pos_emb_width
    merge: vision_config.merge_kernel_size[0]
    projector: merged * (merged + text_hidden)

llama4_tower:
  towers: llama4
  uses: tower
  keys:
    vision_config.hidden_size: int = 768
    vision_config.intermediate_size: int = 5632
    vision_config.num_hidden_layers: int = 34
    vision_config.image_size: int = 448
    vision_config.projector_output_dim: int = 4096
  let:
    adapter: vision_config.projector_output_dim
    projector: (width + adapter + text_hidden) * adapter

minimax_tower:
  towers: minimax_m3_vl
  uses: merging_tower
  keys:
    projector_hidden_size: int = null
    vision_config.hidden_size: int = 1280
    vision_config.intermediate_size: int = 5120
    vision_config.num_hidden_layers: int = 32
  let:
    projector: (hidden + (merge * merge + 2) * text_hidden) * (projector_hidden_size or text_hidden)

mistral_tower:
  towers: mistral3
  uses: tower
  keys:
    spatial_merge_size: int = 2
  let:
    gated: true
    merge: spatial_merge_size
    projector: merged * hidden + (hidden + text_hidden) * text_hidden

muse_tower:
  towers: muse_spark muse_glimmer
  uses: tower
  keys:
    projector_hidden_size: int = 4096
    vision_config.hidden_size: int = 1536
    vision_config.intermediate_size: int = 8960
    vision_config.num_hidden_layers: int = 50
    vision_config.merge_size: int = 2
    vision_config.patch_temporal: int = 2
    vision_config.pos_emb_height: int = 32
    vision_config.pos_emb_width: int = 32
  let:
    merge: vision_config.merge_size
    frames: vision_config.patch_temporal
    positions: vision_config.pos_emb_height * vision_config.pos_emb_width
    projector: (merged + projector_hidden_size + text_hidden) * projector_hidden_size

phi3_tower:
  towers: phi3_v
  uses: tower
  let: {merge: 2}

phi4_tower:
  towers: phi4mm phi4_multimodal
  uses: siglip_tower
  keys:
    vision_config.image_size: int = 448

step_tower:
  towers: step3p7
  uses: tower
  keys:
    vision_config.width: int = 1536
    vision_config.layers: int = 47
    vision_config.image_size: int = 728
    vision_config.mlp_ratio: any = null
  let:
    hidden: vision_config.width
    layers: vision_config.layers
    width: scaled(hidden, vision_config.mlp_ratio) if vision_config.mlp_ratio else 8960
    # Two 3 x 3 convolutions each double the width.
    projector: 9 * (2 + 8) * hidden * hidden + 4 * hidden * text_hidden

qwen2_tower:
  towers: qwen2_vl
  uses: merging_tower
  keys:
    vision_config.depth: int = 32
    vision_config.embed_dim: int = 1280
    vision_config.mlp_ratio: int = 4
  let:
    layers: vision_config.depth
    hidden: vision_config.embed_dim
    width: vision_config.mlp_ratio * hidden

qwen25_tower:
  towers: qwen2_5_vl
  uses: merging_tower
  keys:
    vision_config.depth: int = 32
    vision_config.hidden_size: int = 1280
    vision_config.intermediate_size: int = 3420
  let:
    layers: vision_config.depth
    gated: true

qwen3_tower:
  towers: qwen3_vl qwen3_vl_moe
  uses: merging_tower siglip_tower
  keys:
    vision_config.depth: int = 27
    vision_config.patch_size: int = 16
    vision_config.num_position_embeddings: int = 2304
    vision_config.deepstack_visual_indexes: ints = [8, 16, 24]
  let:
    layers: vision_config.depth
    positions: vision_config.num_position_embeddings
    mergers: 1 + len(vision_config.deepstack_visual_indexes or [])
    projector: mergers * merged * (merged + text_hidden)

qwen35_tower:
  towers: qwen3_5 qwen3_5_moe
  uses: qwen3_tower
  let: {mergers: 1}
