auto:
  layout: "{layout} on {gpus} {GPU|GPUs}"
  moved: Auto moved from {before} to {after}, to suit the present settings.
  unfit: "{model} does not fit on {gpus}\u00a0×\u00a0{gpu} as {layout} with these settings."
  none_fits: "{model} does not fit on {gpu} with these settings, in any of Auto's layouts that the engine can run."
  hypothetical: The figures below assume that it did.
  queues: "{layout}, clients queue"
  use: Use Auto ({layout})
  model_limit: "{context} (the model's own limit is {most})"
cli:
  blocks: Block, without collectives
  model_limit: The model's own limit
  auto:
    chose: "Auto chose {layout}: the fastest layout on the fewest GPUs that fit."
    holds_most: "No layout holds all {clients} {client|clients} at once. Auto chose {layout}, which holds the most."
    unfit: Does not fit in memory as {layout}. The figures assume that it did.
    rejects: Some requests do not fit in memory as {layout}, and are left out of the figures.
    not_as_run: The estimate does not fit in memory as {layout}, so its settings are not those of the traced run.
    none_fits: Does not fit in memory, in any of Auto's layouts that the engine can run. The figures are of the nearest, {layout}, and assume that it did.
  speculate: "Speculative decode: batch {batch}, context {context}, {drafter} drafting {spec_tokens} ahead"
command:
  speculate: Price a speculative decode step against a plain one.
