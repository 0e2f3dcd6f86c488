train_answer:
  automatic: Automatic
  cannot_run: cannot run
  rate: "{rate} tokens/s per GPU"
  of_peak: of a dense {peak}; causal attention, no recompute
  fitted: "Modeled: includes kernel efficiency, overlap and host waits, fitted to measured kernels and published training runs."
  variant: a 500 W variant
  may_exceed: "{why} The error may exceed the range."
  on_gpus: "{layout} on {gpus}"
