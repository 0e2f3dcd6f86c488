train_step:
  title: Training step
  answer: "{model} on {hardware} takes {time} for a {kind} step of {batch} × {seq} tokens, at {mfu} MFU. Besides the forward and backward kernels, most goes to {part}: {share} of the step."
  answer_ideal: "{model} on {hardware} cannot take less than {time} for a {kind} step of {batch} × {seq} tokens, which is {mfu} MFU. Besides the forward and backward kernels, most goes to {part}: {share} of the step."
  kind:
    full: full fine-tuning
    lora: LoRA
  extra:
    recompute: recompute
    communication: exposed communication
    bubble: the pipeline bubble
    optimizer: the optimizer
    host: waits for the host
  phases: Time by phase
  phases_note: The phases add up to the step. Hidden traffic runs beside them, and adds nothing.
  busy_s: All traffic
  exposed_s: Exposed
  micro_batches: Micro-batches in a step
  mfu: Model FLOPs utilisation (MFU)
  half_square: Causal attention counts half the square of the sequence. torchtitan logs the whole square, so its MFU reads higher.
  kernels_note: One GPU's work over a whole step, on the mean pipeline stage. A collective counts its exposed time. Any figure opens its formula.
  over_seq: Throughput over sequence length
  over_micro_batch: Throughput over micro-batch
  seq_note: On this layout, at your micro-batch. Select a point to go there, and keep the layout.
  micro_batch_note: On this layout, at your sequence length. Left open, the global batch grows where it must.
  shares_seq: Where the time goes, over sequence length
  shares_micro_batch: Where the time goes, over micro-batch
  grid: Tokens/s a GPU, over sequence length and micro-batch
  grid_note: On this layout. Under each rate is the recompute that it uses. Select a cell to go there.
  too_large: Too large
  kernel:
    prefill_attention: Attention
    sparse_prefill: Sparse attention
    prefill_index: Index scores
    prefill_top_k: Top-k
  effect:
    accounting: Norms, casts, the loss and the scores that attention redoes
    experts_touched: The experts expected, not only those certain to be hit
    serialisation: Kernels run in turn, not beside each other
    launch: At least 1 µs a kernel, and each hop of a collective
    efficiency: Real kernels fall short of their roofline, and overlap is not free
    imbalance: The step waits for its slowest stage and its fullest expert rank
    engine_overhead: Gaps between kernels, and waits for routing counts
unchanged:
  same_recompute: Both choices come to the same recompute here.
  same_overlap: Both choices come to the same TP overlap in this framework.
  only_logits: Loss chunks only shrink the logits in memory.
  only_modeled: Power limits, software age and routing skew count only on the modeled basis.
