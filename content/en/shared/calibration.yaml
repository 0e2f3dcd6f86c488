calibration:
  button: Calibrate to my runs
  label: calibrated
  in_force: "{engine} on {gpu} is calibrated to {runs} {run|runs} of your own."
  marked: The modeled figures that this changes are marked {mark}, and charts of modeled times follow it too.
  elsewhere: Other GPUs and engines keep their defaults.
  at_limit: A correction is at its limit, so do not trust these figures until you have checked the runs.
  switch: Use {engine} on {gpu}
  show: Corrections
  undo: Undo
  correction: Correction
  factor: Factor on the default time
  factors:
    decode: Kernels in a decode step
    prefill: Kernels in a prefill step
    collectives: Collectives
    fixed: Fixed time per kernel and step
    host: Launches outside a CUDA graph
    front_end: Front end, per request
  unreadable: write a GPU, an engine, a count of runs and six factors from {low} to {high}
