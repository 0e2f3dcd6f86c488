# A step may use {model}, {gpu}, {ridge}, {time}, {rate} (tokens a second a GPU), and
# {time_before} and {rate_before} of the step before. specs/prose/learn_tour.yaml has the rest.
learn_tour:
  title: Guided tour
  count: Tour, step {step} of {steps}
  back: Back
  next: Next
  finish: Finish
  leave: Leave the tour
  look: "Look at: {card} ↓"
  changed: You have changed the settings, so the page no longer shows this step's figures.
  restore: Restore them
tour:
  roofline:
    title: What is a roofline?
    text: "A kernel must move its bytes and do its arithmetic, and the slower of the two sets its time. The roofline draws both limits: a slope for memory bandwidth and a flat roof for peak FLOP/s. On the {gpu} they meet at the ridge, {ridge} in BF16. Here {model} decodes one token. Each 2-byte weight is read for just 2 FLOPs, so the matrix multiplications sit far to the left, at {intensity_1} FLOP a byte, and the step takes {time}."
  batching:
    title: A batch shares one read of the weights
    text: "Now 64 sequences decode together. The weights are still read once, but each does 64 times the work, so the matrix multiplications climb the slope to about {intensity_64} FLOPs a byte. The step goes from {time_before} to only {time}, and tokens a second from {rate_before} to {rate}. Left of the ridge, more tokens are almost free."
  ridge:
    title: Past the ridge, every token costs
    text: "At batch 512 the large matrix multiplications have passed the ridge, {ridge}, and sit on the flat roof: the step is compute-bound, and takes {time}. Set the batch to 1024 and the time doubles, while tokens a second stay at {rate}. For a dense model in BF16, a batch of a few hundred is enough."
  prefill:
    title: Prefill brings its own batch
    text: "All the tokens of a prompt pass through the weights together. One prompt of 8,192 tokens puts the large matrix multiplications at about {intensity_prefill} FLOPs a byte, far to the right of the ridge, and takes {time}. So a long prefill is bound by compute even for one user. It is decode that needs a batch."
  cache:
    title: The KV cache is not shared
    text: "Back to decode, with 32 sequences of 16K tokens. Each reads its own KV cache, so a larger batch adds bytes as fast as FLOPs: attention stays at {intensity_attention} FLOPs a byte, one for each query head that shares a KV head. The cache is now {cache_ratio} times the size of the weights, and attention takes {attention_share} of the {time} step. Long contexts keep decode memory-bound, and limit the batch that fits."
  experts:
    title: A mixture of experts reads only a few
    text: "{model} is an MoE: each layer has 128 experts, and a token uses 8. It holds {weights_ratio} times the weights of the dense model, but one token reads only {read_share} of them. At batch 1 its step takes {time}, less than half of the dense model's."
  scattered:
    title: But a batch scatters over the experts
    text: "64 tokens pick different experts, and between them touch {touched_share} of the 128. Nearly every weight is read, yet each expert serves only about 4 tokens, so the experts sit at {intensity_experts} FLOPs a byte, where the dense model had about {intensity_64}. The step goes from {time_before} to {time}. The batch that was almost free for the dense model now takes {scattered_ratio} times as long as one token."
  large:
    title: Why MoE decode needs large batches
    text: "An expert sees 8/128 of the batch, so reaching the ridge takes 16 times the batch of a dense model: thousands of sequences. Here 8,192 are pooled over 8 GPUs with expert parallelism, which also leaves more memory for their KV cache. Each expert gets 512 tokens and is at last compute-bound. A step takes {time}, and a GPU's tokens a second rise from {rate_before} to {rate}. These are rooflines at a short context: choose Modeled, or raise the context, to see what a real deployment gives up."
