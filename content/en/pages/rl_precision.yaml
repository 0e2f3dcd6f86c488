rl_precision:
  title: Rollout precision
  answer:
    gain: "An iteration of {model} on {hardware} takes {plain} with a BF16 rollout. The fastest narrow format, {format}, makes it {time}."
    no_gain: "An iteration of {model} on {hardware} takes {plain} with a BF16 rollout. No narrow format gains: the best, {format}, takes {time}."
    only_narrow: "An iteration of {model} on {hardware} takes {time} in {format}, the fastest format that fits. To compare it with BF16, choose a larger layout."
    none_fit: "A rollout replica of {model} does not fit this layout in any format. Choose a larger one."
  fitted: Kernels and the trainer are fitted to measurements. Requantisation and quantisation-aware training are priced by their traffic alone.
  unfit: "{format} does not fit"
  most_speedup: Speed-up with a free rollout
  formats: The whole iteration in each format
  formats_note: Every column has the same GPUs, split, layouts and KV cache; what you leave open is chosen for BF16. Matrices that the checkpoint pins keep their format. Formats of one size differ by how fast their kernels were measured to be.
  parts: Where the time goes
  parts_note: If the schedule is one step off, the rollout and the trainer overlap, and only the longer counts.
  errors: What each format's rounding does
  errors_note: Real rounding of 65,536 normal weights, as RMS error over RMS weight; then with one in 256 made 16 times larger. The gap is a token's log-probability gap in a small random network, not in the chosen model.
  cores: {bits16: BF16, bits8: FP8, bits4: FP4}
  row:
    math_bits: Cores that run it
    seats: Responses a replica holds
    rollout_s: Rollout
    rollout_speedup: Rollout speed-up
    trainer_s: Trainer
    requantise_s: Requantising the new weights
    sync_bytes: Weights sent
    sync_s: Weight sync
    handover_s: Handing the weights over
    iteration_s: Iteration time
    speedup: Iteration speed-up
    qat_s: Quantisation-aware training (QAT)
    qat_share: QAT over the trainer's time
    qat_speedup: Speed-up with QAT
  detail:
    iteration_s: "{value} in BF16"
    speedup: "{value} if the rollout were free"
    rollout_speedup: The rollout takes {value}
    qat_speedup: QAT adds {value} to the trainer
  column:
    normal: Weight error
    outliers: With outliers
    dense: Gap, BF16 trainer
    aware: Gap, with QAT
  recipe:
    bf16: BF16
    fp8: FP8, 128 × 128 blocks; FP8 inputs
    nvfp4: NVFP4, groups of 16; NVFP4 inputs
    mxfp4: MXFP4, groups of 32; MXFP8 inputs
    int4: INT4, groups of 32; BF16 inputs
  reported:
    nemo: "Llama 3.1 8B with FP8 rollout and FP8 training: an iteration is {gain} shorter, and accuracy matches BF16 for {steps} {step|steps}."
    fp8_rl: An FP8 rollout with a BF16 trainer widens the gap, the more so the larger the MoE. Quantising the trainer's forward pass alike narrows it.
    int4_qat: "INT4 QAT on Qwen3-235B and Kimi K2: the gap is as small as BF16's and below an FP8 rollout's. On Hopper it is about as fast as FP8, and the gain is fitting one node. Plots only."
term:
  bf16_model_bytes: The whole model in BF16
  requantise_s: Quantising the new weights, shared among the trainer's GPUs
  fake_quantise_s: Rounding weights and inputs before the forward products of one update
  qat_s: That rounding in all the iteration's updates
  bf16_iteration_s: The iteration with a BF16 rollout
  bf16_rollout_s: The rollout in BF16
  rounds_inputs: Whether the format quantises the inputs too
