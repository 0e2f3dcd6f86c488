command:
  rl: Estimate one RL iteration, and find the best split of GPUs.
cli:
  rl:
    load: '{prompts} {prompt|prompts} × {samples} {sample|samples}; prompts of {prompt} {token|tokens}, responses of {mean} on average and at most {cap}'
    pools: '{arrangement}: {replicas} {replica|replicas} on {rollout} {GPU|GPUs}; trainer {layout} on {trainer} {GPU|GPUs}'
    bottleneck: Bottleneck
    part: Part
    extrapolated: "Extrapolated: no published run resembles the rollout's step or the trainer's step."
