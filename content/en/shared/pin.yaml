input:
  pin: Pinned configuration
pin:
  pin: Pin and compare
  hint: Pins this configuration, so that you can see what any change does to each kernel.
  title: Compared with the pinned configuration
  again: Pin this instead
  swap: Swap
  unpin: Unpin
  change_something: Now change the model, the GPU or any setting, here or on another page.
  pinned: Pinned
  now: Now
  change: Change
  difference: Difference
  same: same
  new: new
  gone: removed
  enabled: "on"
  disabled: "off"
  calibrated_as: Efficiencies of
  architecture: Architecture
  pinned_side: "Pinned: {text}"
  present_side: "Now: {text}"
  count: "Kernels and waits whose time differs: {moved} of {count}."
  nothing: None of these figures changes.
  idle: "{name} has no effect. {why}"
  unfit: The pinned configuration does not fit in memory, so its times are hypothetical.
  impossible: The pinned configuration cannot run. {why}
  typical_step: A decode step of the {batch} running {request|requests}, at their mean context of {context}.
