train_precision:
  title: Training precision
  answer: "{model} on {hardware} takes {time} for a BF16 step of {batch} × {seq} tokens. "
  gain: "The best choice is {recipe}: {time}. A recipe speeds up only the linear layers' products, which are {share} of the BF16 step."
  no_gain: No narrower recipe gains even 1% here. A recipe speeds up only the linear layers' products, which are {share} of the step, and adds casts.
  no_choice: This GPU has no tensor cores for a narrower recipe.
  chosen: "Chosen: {recipe}"
  best: "{recipe}: {gain}"
  no_cores: not on this GPU
  steps: The step under each recipe
  steps_note: Each has its own fastest layout on the same GPUs, unless you give one. Select a recipe to use it. MFU is over each recipe's own peak, so a quicker step can have a lower one.
  step_parts: What the step is made of
  capacity: Capacity
  formats: Formats, scales and copies
  formats_note: Each operand is quantised twice, by row and by column, since its two products sum over different dimensions.
  gpus: Which GPUs can run each
  gpus_note: Dense TFLOP/s, where a GPU has the tensor cores. Libraries support less. Transformer Engine's blockwise FP8 was made for Hopper, and its MXFP8 and NVFP4 for Blackwell.
  reported: What torchtitan measured
  reported_source: torchtitan's NVFP4 notes
  reported_note: Tokens/s a GPU from {link}, with FSDP over 4 Blackwell GPUs at 2K tokens. NVFP4 leaves the head and the last 15% of layers in BF16. The peaks would promise 2× and 4×. The source names neither its GPU nor its recompute; the estimate assumes them, narrows every layer, and was not fitted on these runs.
  part:
    products: Linear layers' products
    casts: Casts
    attention: Attention
    communication: Exposed communication
    rest: All else
  row:
    step_s: Step time
    speedup: Speed-up over BF16
    tokens_per_s_per_gpu: Tokens/s a GPU
    mfu: MFU
    peak: Dense peak
    forward_s: "Forward GEMMs, y\u00A0=\u00A0x·w"
    dgrad_s: "dgrad GEMMs, dx\u00A0=\u00A0dy·wᵀ"
    wgrad_s: "wgrad GEMMs, dw\u00A0=\u00A0xᵀ·dy"
    products_speedup: Speed-up of the GEMMs
    casts_s: Casts
    weights_bytes: Weights, with narrow copies
    activation_bytes: Activations kept
    used_bytes: Memory on the fullest GPU
    recompute: Recompute
    elements: Elements
    scales: Scales
    rounding: Before a cast
    value_bits: Bits an activation or gradient
    weight_bits: Bits a weight
    cast_bytes: Cast traffic, a value
    copy_bytes: Extra copies, a weight
    layout: Layout
  elements:
    bf16: E8M7
    fp8: E4M3, and E5M2 for gradients
    fp8_block: E4M3
    mxfp8: E4M3
    nvfp4: E2M1
  scales:
    bf16: None
    fp8: One FP32 a tensor
    fp8_block: FP32, a power of two, for each 1×128; for weights 128×128
    mxfp8: E8M0 for each 1×32
    nvfp4: E4M3 for each 1×16; for weights 16×16. One FP32 a tensor
  rounding:
    bf16: No cast
    fp8: A pass for the tensor's maximum
    fp8_block: Nothing; each block has its own maximum
    mxfp8: Nothing; each block has its own maximum
    nvfp4: A pass for the maximum, and a 16×16 Hadamard transform. Gradients round stochastically
  only_narrow: "{model} does not fit on {hardware} in BF16. It does in {recipe}, where a step of {batch} × {seq} tokens takes {time}."
  no_room: "{recipe} would take {time}, but its copies of the weights leave too little memory free here, so BF16 is the best choice."
  no_room_there: "{recipe} would take {time} on the same layout, but would leave too little memory free there, so BF16 is the best choice."
  dropped: torchtitan 0.4 has only MXFP8 and NVFP4, so FP8 needs an earlier release.
term:
  bf16_products_s: The products that a recipe covers, in BF16
  casts_s: Kernels that quantise activations, gradients and weights
  cores_s: Attention and recurrences, in all phases
  recipe_products_s: The linear layers' products that a recipe covers, in all phases
  bf16_training_rate: Tokens/s a GPU in BF16, on its own layout
  bf16_tp: TP in BF16's layout; 0 is the usual
  bf16_cp: CP in BF16's layout; 0 is the usual
  bf16_ep: EP in BF16's layout; 0 is the usual
  bf16_etp: ETP in BF16's layout; 0 is the usual
  bf16_pp: PP in BF16's layout; 0 is the usual
  bf16_vpp: VPP in BF16's layout; 0 is the usual
  bf16_fsdp: FSDP in BF16's layout; 0 is the usual
