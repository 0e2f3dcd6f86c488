# A term's `words` are the forms in which this language's text uses it, separated by |.
# Their first use on a page opens the definition. A capital first letter and a plural s also match.
appendix_glossary:
  title: Glossary
  intro: The terms of the trade, as this site uses them. On any page, a term with a faint dashed line under it opens its definition.
  all: All terms →
input:
  tour: Step of the tour
glossary:
  roofline:
    name: Roofline
    words: roofline
    text: 'A chart of the most FLOP/s that a GPU can reach at each arithmetic intensity: the lower of its peak FLOP/s and its memory bandwidth times the intensity.'
  intensity:
    name: Arithmetic intensity
    words: arithmetic intensity|intensity
    text: The FLOPs that a kernel performs for each byte that it moves to or from GPU memory.
  ridge:
    name: Ridge
    words: ridge point|ridge
    text: 'The arithmetic intensity at which a roofline''s two roofs meet: peak FLOP/s divided by memory bandwidth. Below it memory sets the pace, and above it arithmetic does.'
  memory_bound:
    name: Memory-bound
    words: memory-bound|bound by memory
    text: Said of work whose bytes take longer to move than its arithmetic takes to do. More bandwidth or fewer bytes speed it up, and more FLOP/s do not.
  compute_bound:
    name: Compute-bound
    words: compute-bound|bound by compute
    text: Said of work whose arithmetic takes longer to do than its bytes take to move. More FLOP/s speed it up, and more bandwidth does not.
  flop:
    name: FLOP
    words: FLOP/s|FLOP
    text: One floating-point operation. A multiply-add is two. FLOPs are a count, and FLOP/s a rate.
  hbm:
    name: HBM (high-bandwidth memory)
    words: HBM
    text: The memory beside a GPU's die, which holds the weights and the KV cache. Here the word also covers the GDDR memory of cards that have no HBM.
  kernel:
    name: Kernel
    words: kernel
    text: One function launched on the GPU, such as a matrix multiplication or a norm. A step runs hundreds to thousands of them.
  gemm:
    name: GEMM
    words: GEMM|matmul
    text: A matrix multiplication. Multiplying an M × K matrix by a K × N one takes 2MKN FLOPs.
  cuda_graph:
    name: CUDA graph
    words: CUDA graph|graph padding
    text: A recorded sequence of kernels that is replayed with one launch, which saves CPU time. Engines record a few batch sizes and pad a batch up to the next one.
  prefill:
    name: Prefill
    words: prefill
    text: 'The phase that reads a prompt: its tokens pass through the model together, fill the KV cache and give the first output token.'
  decode:
    name: Decode
    words: decode
    text: The phase that writes the reply. Without speculation, each step gives one new token for every sequence in the batch.
  chunked_prefill:
    name: Chunked prefill
    words: chunked prefill
    text: Prefilling a long prompt in pieces of a fixed token budget. It bounds the activations' memory and lets decode steps run with or between the pieces.
  batch:
    name: Batch
    words: batches|batch
    text: The sequences that one step processes together, and that share one read of the weights. In inference it is counted here over the whole deployment.
  continuous_batching:
    name: Continuous batching
    words: continuous batching
    text: Scheduling in which requests join and leave the batch at every step, so that none waits for the longest to finish.
  concurrency:
    name: Concurrency
    words: concurrency
    text: The number of requests in flight. In a closed-loop benchmark, each client sends its next request as soon as the last one ends.
  ttft:
    name: TTFT (time to first token)
    words: TTFT|time to first token
    text: 'The time from sending a request to receiving its first output token: queueing plus prefill.'
  tpot:
    name: TPOT (time per output token)
    words: TPOT|time per output token
    text: The mean time between a request's output tokens, after the first. Its inverse is the tokens a second that one user sees.
  lengths:
    name: ISL and OSL
    words: ISL|OSL
    text: 'Input and output sequence length: the tokens in a request''s prompt, and in its reply.'
  disaggregation:
    name: Disaggregated serving
    words: disaggregated|disaggregation
    text: Running prefill and decode on separate GPUs, with each request's KV cache sent from one to the other. Prompts then never stall decode steps.
  speculation:
    name: Speculative decoding
    words: speculative decoding|speculation
    text: A cheap drafter proposes several tokens, and the model checks them all in one step. With exact verification, the output's distribution is unchanged.
  mtp:
    name: MTP (multi-token prediction)
    words: MTP|multi-token prediction
    text: Extra layers trained to predict the tokens after the next one. In serving they can be the drafter for speculative decoding.
  kv_cache:
    name: KV cache
    words: KV cache|KV
    text: The keys and values of every earlier token, kept so that attention need not compute them again. With full attention it grows with the context, and every decode step reads all of it.
  paged_kv:
    name: Paged KV cache
    words: paged KV cache|paged KV|PagedAttention
    text: Keeping the KV cache in blocks of a fixed size that are handed out on demand. A sequence wastes at most part of its last block.
  prefix_caching:
    name: Prefix caching
    words: prefix caching|prefix cache
    text: Keeping the KV cache of earlier prompts, so that a request that starts with the same tokens prefills only the rest.
  gqa:
    name: GQA (grouped-query attention)
    words: GQA|grouped-query attention|KV heads
    text: Attention in which a group of query heads shares one key head and one value head. The KV cache is proportional to the number of these KV heads.
  mla:
    name: MLA (multi-head latent attention)
    words: MLA|latent attention
    text: Attention that caches one small latent vector a token, shared by all heads, in place of their keys and values. Tensor parallelism cannot split that cache by head.
  window:
    name: Sliding window
    words: sliding window|sliding-window
    text: Attention to only a fixed number of the latest tokens, so that a layer's cache and decode time stop growing beyond that length.
  sparse_attention:
    name: Sparse attention
    words: sparse attention|DSA
    text: Attention to a chosen subset of the earlier tokens, such as the top k by an indexer's score. It reads less of the cache, but the rest must still be kept.
  indexer:
    name: Indexer
    words: indexer
    text: A small scoring module that ranks the earlier tokens for sparse attention. It scans the whole context, so its cost still grows with it.
  linear_attention:
    name: Linear attention
    words: linear attention|Gated DeltaNet|Mamba-2
    text: Layers that fold the past into a state of fixed size in place of a KV cache, as Gated DeltaNet and Mamba-2 do. Their decode time does not depend on the context.
  mlp:
    name: MLP (multi-layer perceptron)
    words: MLP
    text: 'The feed-forward half of a layer: it projects each token up to a wider vector, applies an activation and projects it back.'
  moe:
    name: MoE (mixture of experts)
    words: MoE|mixture of experts|mixtures of experts|routed experts
    text: A layer with many MLPs, the experts, of which a router picks the top k for each token. All must be held in memory, but a step reads only those that its tokens pick.
  shared_expert:
    name: Shared expert
    words: shared expert
    text: An MLP in an MoE layer that every token passes through, beside the experts that the router picks.
  active_params:
    name: Active parameters
    words: active parameters
    text: 'The parameters that one token uses: all but the experts that it is not routed to. They set the FLOPs, while the total sets the memory.'
  tp:
    name: TP (tensor parallelism)
    words: TP|tensor parallelism
    text: Splitting each weight matrix over several GPUs, which sum their partial results after attention and after the MLP. It needs fast links.
  dp:
    name: DP (data parallelism)
    words: DP|data parallelism
    text: Giving each GPU, or group of GPUs, its own sequences and a copy of the weights. In an inference layout only attention and the dense parts are copied, and the experts stay split.
  ep:
    name: EP (expert parallelism)
    words: EP|expert parallelism
    text: Placing different experts on different GPUs. Tokens travel to their experts' GPUs (dispatch) and the results travel back (combine).
  pp:
    name: PP (pipeline parallelism)
    words: PP|pipeline parallelism
    text: Placing consecutive layers on different GPUs, the stages, through which micro-batches pass in turn.
  vpp:
    name: VPP (virtual pipeline parallelism)
    words: VPP
    text: Giving each pipeline stage several separate runs of layers. It divides the bubble by their number, at the price of more transfers.
  cp:
    name: CP (context parallelism)
    words: CP|context parallelism
    text: Splitting each training sequence's tokens over several GPUs, which exchange what attention needs. It divides the activations' memory.
  dcp:
    name: DCP (decode context parallelism)
    words: DCP|decode context parallelism
    text: Splitting each sequence's KV cache by token over GPUs of a TP group that would otherwise hold copies of it. Their partial attention results are then merged.
  fsdp:
    name: FSDP (fully sharded data parallelism)
    words: FSDP|ZeRO-3
    text: Data parallelism in which weights, gradients and optimizer state are all split over the GPUs. Each layer's weights are gathered just before use.
  collective:
    name: Collective
    words: collective
    text: An exchange in which every GPU of a group takes part. Its time is roughly a fixed latency plus its bytes over the link's bandwidth.
  all_reduce:
    name: All-reduce
    words: all-reduce
    text: A collective that leaves every GPU with the sum of all their buffers. On a ring of n GPUs, each sends 2(n − 1)/n times its buffer.
  all_gather:
    name: All-gather and reduce-scatter
    words: all-gather|reduce-scatter
    text: An all-gather gives every GPU all of the group's shards. A reduce-scatter sums their buffers and leaves each GPU one shard of the sum.
  all_to_all:
    name: All-to-all
    words: all-to-all
    text: A collective in which every GPU sends different data to each of the others, as expert parallelism does with tokens.
  nvlink:
    name: NVLink
    words: NVLink
    text: NVIDIA's direct link between the GPUs of a node or rack, several times faster than the network between nodes.
  exposed:
    name: Exposed communication
    words: exposed communication
    text: Communication during which no compute kernel runs, so that it adds to the step's time.
  formats:
    name: BF16, FP8 and FP4
    words: BF16|FP8|FP4|NVFP4|MXFP4
    text: Floating-point formats of 16, 8 and 4 bits. The narrow ones come with scale factors, which NVFP4 shares among 16 values and MXFP4 among 32.
  mfu:
    name: MFU (model FLOPs utilisation)
    words: MFU
    text: The FLOPs that the model's forward and backward passes need, as a share of what the GPUs' peak could do in the same time. Recomputed work does not count.
  micro_batch:
    name: Micro-batch
    words: micro-batches|micro-batch
    text: The part of a batch that passes through the model at one time. In training, the micro-batches' gradients are summed before each optimizer step.
  bubble:
    name: Pipeline bubble
    words: pipeline bubble|bubble
    text: The time that stages stand idle while a pipeline fills and drains. With p stages and m micro-batches, and no interleaving, it is (p − 1)/m of the working time.
  recompute:
    name: Recompute
    words: recomputation|recompute|activation checkpointing
    text: Discarding activations in the forward pass and computing them again for the backward pass. It saves memory at the price of up to one more forward pass. In serving, it is prefilling again the tokens whose cache was dropped.
  lora:
    name: LoRA (low-rank adaptation)
    words: LoRA
    text: Fine-tuning that freezes a weight matrix and trains a product of two thin matrices that is added to it. Only those two need gradients and optimizer state.
  rollout:
    name: Rollout
    words: rollout
    text: In reinforcement learning, a reply that the model generates so that it can be scored and trained on.
