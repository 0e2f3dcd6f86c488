custom_gpu:
  pick: Custom GPU…
  name: "{name} (custom, uncalibrated)"
  marked: "{name} (uncalibrated)"
  source: Your own numbers
  caveat: A custom GPU's numbers are taken as given.
field:
  hidden: Hidden size
  vocab: Vocabulary
  depth: Layers
  max_context: Max context
  bf16_tflops: BF16, TFLOP/s
  fp8_tflops: FP8, TFLOP/s
  fp4_tflops: FP4, TFLOP/s
  int8_tops: INT8, TOP/s
  tensor_share: Share of the chip's tensor rate
  best_gemm_share: Best GEMM's share of the peak
  fp32_tflops: FP32 vector, TFLOP/s
  memory_mib: Memory, MiB
  memory_gb_s: Memory bandwidth, GB/s
  l2_mib: L2, MiB
  sms: SMs
  scale_up_gb_s: GPU link one way, GB/s
  pcie_gb_s: PCIe one way, GB/s
  nic_gbit_s: NIC, Gb/s
  tdp_w: Power, W
kept:
  title: My models, GPUs and prices
  manage: Name, save, load or remove…
  prices: My prices
  gone: It has been removed.
  blocked: This browser blocks storage, so your models, GPUs and prices last only for this visit. Save them as files, or copy the link.
  full: This browser's storage is full, so your last change lasts only for this visit. Save it as a file, or remove some of your models.
editing:
  edited: "{name} (edited)"
  imported: "{name} (imported)"
  custom: "{name} (custom)"
  to_editor: Edit or import
  save_spec: Save spec
  bad_token: The spec is incomplete. The link may have been cut short.
  bad_field: "{name} cannot be {value}."
  unknown_field: A spec has no field “{name}”.
  too_many: "{name} can have at most {most} {entry|entries}."
  whole_size: "{name}: give a whole number from {low} to {high}."
  size: "{name}: give a number from {low} to {high}."
  bad_layers: "“{value}” names no layers from 0 to {last}. Write them as 0-2, 7, 3-39/4, all, or all except 3-39/4."
  needs_one: "A model needs exactly one {kind} block, at layer {layer}."
  empty_layer: Layer {layer} would have no attention or MLP block.
