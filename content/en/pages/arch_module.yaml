input:
  block: Module
  trail: Trail over
choice:
  trail:
    batch: Batch
    context: Context
arch_module:
  title: Module
  knobs: Knobs
  more: More knobs
  reset: Reset
  other_kinds: Kinds in other models…
  kind_in: "{kind}, in {model}"
  no_such_block: This model has no block {block}, so its first module is shown.
  mechanism: Mechanism
  mechanism_note: One token through one layer, before any split over GPUs. A dashed box stays in memory; a cache is entries × values.
  diagram: How {kind} works
  roofline_note: The diamond is the whole module, and a dot is a kernel. Click a dot for its formula, or the trail to move there.
  kernels: Its kernels
  kernels_note: On one GPU, summed over the module's layers. Shares are of the whole step. The module's time leaves out its collectives.
  ghost: Preset
  ghost_kernels: Preset's kernels
  ghost_trail: Preset's trail
  over_batch: Over batch
  over_context: Over context
  at_batch: "batch\u00a0{value}"
  at_context: "{value} {token|tokens}"
  was: preset {value}
  same: same as the preset
  of_step: "{share} of the step"
  ridge: the BF16 ridge is {value}
  active: "{value} active for a token"
  on_gpu: "{value} on one GPU"
  unfit: "It needs {used} a GPU, of {capacity}."
  answer:
    decode: "In {model}, {kind} ({layers}) takes {time} of the {step} decode step on {hardware}, at batch {batch} and {context} {token|tokens}."
    prefill: "In {model}, {kind} ({layers}) takes {time} of the {step} prefill of {batch} × {context} tokens on {hardware}."
    longest: " Its longest kernel, {kernel}, is bound by {bound}."
  figure:
    seconds: Module time
    intensity: Intensity, FLOP a byte
    params: Parameters
    active_params: Active parameters
    weights_bytes: Weights
    cache_bytes: Cache of one sequence
    state_bytes: State of one sequence
    ridge: BF16 ridge
  hint:
    hidden: Changes every block.
    prefill_tail: 0 runs on the whole prompt.
    gqa: {window: 0 sees the whole context., v_dim: 0 is the head size., top_k: 0 is dense.}
    mla: {q_rank: 0 is one full matrix., top_k: 0 is dense. An indexer has its own top-k.}
    shared_kv: {top_k: 0 is the window alone. An indexer has its own top-k.}
    compressor: {index_dim: 0 writes no index keys.}
    indexer: {scan_limit: 0 scores them all., top_k: The attention that reads the picks has its own top-k.}
    kda: {gate_rank: 0 is one full matrix.}
    moe: {shared_width: 0 is no shared expert., latent: 0 routes the whole hidden vector.}
  idle:
    one_kv_head_each: With TP {tp}, each GPU already holds just one KV head. Fewer are copied, and save it nothing.
    window_covers: The window covers the {available} {token|tokens}, so a wider one changes nothing.
    all_picked: The {available} {key is|keys are all} picked, so a larger top-k changes nothing.
    all_scored: The {available} {key is|keys are all} scored, so a larger limit changes nothing.
    weights_only: Changes the parameter count, and no kernel's time.
    fused: The ideal basis fuses this into its neighbour, at no cost in time.
    needs_dcp: No effect without DCP by all-to-all.
    needs_own_cache: No effect while the cache is another layer's.
    needs_top_k: No effect while top-k is 0.
    needs_shared: No effect without a shared expert.
    needs_bounded_prefill: Has an effect only in prefill, when late layers may skip most of the prompt.
  size:
    vector: "{a}"
    grid: "{a} × {b}"
    cube: "{a} × {b} × {c}"
    sum: "{a} + {b}"
    map: "{a} → {b}"
    of: "{a} of {b}"
    pairs: "{a} × ({b} + {c})"
    keys: "{a} {key|keys}"
    taps: last {a} {token|tokens}
    pool: "{a} {token|tokens} → 1 entry"
    wide: width {a}
    sharing: "{a} {head|heads} a KV head · {b} {key|keys}"
    over: "{a} {head|heads} × {b} · {c} {key|keys}"
    experts: "{a} × ({b} → {c} → {b})"
  box:
    input: Input
    output: Output
    token: Token
    queries: Queries
    keys_values: Keys, values
    gate: Gate
    gating: × sigmoid(gate)
    q_norm: Norm
    k_norm: Norm of keys
    borrowed_cache: Another layer's cache
    kv_cache: KV cache
    softmax: Softmax attention
    o_proj: Output projection
    q_latent: Q latent
    kv_latent: KV latent
    latent_cache: Latent cache
    absorb_k: Absorb K
    absorb_v: Absorb V
    expand: Expand K, V
    picks: Indexer's picks
    key_is_value: Key = value
    window_cache: Window cache
    global_cache: Global cache
    o_down: Grouped down-projection
    pool_gate: Pooling gate
    pool: Weighted pooling
    entry: Entry
    index_key: Index key
    index_cache: Index cache
    index_queries: Index queries
    head_weights: Head weights
    score: Score each key
    top_k: Top-k
    to_attention: Positions, for the attention
    qkv: Q, K, V
    rates: β and decay
    xbc: x, B, C
    step_size: Step size Δ
    conv: Convolution
    delta_rule: Decay each head, then correct
    channel_delta_rule: Decay each channel, then correct
    scan: Decay, then add Δ · B ⊗ x
    state: State, kept for the next token
    read: Read out
    gated_norm: Gated norm
    up: Up
    activation: Activation
    product: Product
    down: Down
    router: Router
    latent_down: Latent down
    experts: Routed experts
    shared: Shared expert
    expert_norm: Norm of each output
    weighted_sum: Weighted sum
    latent_up: Latent up
  about:
    gqa:
      title: Why does a larger batch not speed up the attention core?
      text: >-
        Every sequence has its own cache, and each decode step reads all of it. The only reuse is among
        the query heads that share a KV head, so with a BF16 cache the core does about as many FLOPs a byte
        as there are heads to a KV head, at any batch. Halve the KV heads and the cache halves, while its dot
        moves twice as far right. A window stops the cache growing. The projections are different: the whole
        batch shares their weights, so their dots climb with it.
    mla:
      title: How does a small latent replace the keys and values?
      text: >-
        A token caches one low-rank vector and a small RoPE key, and all heads share them. In decode the
        matrices that would expand it are absorbed into the query and the output, so every head attends to
        the latent itself: few bytes, many FLOPs, and a dot near the ridge when one GPU runs all the heads. TP
        splits the heads but copies the cache, which moves the dot left. Dense prefill expands the latents
        instead. With a top-k, each query reads only the keys that an indexer picked.
    shared_kv:
      title: How can the cost stay flat as the context grows?
      text: >-
        All heads share one vector that is both key and value. One softmax covers the layer's own short
        window and a fixed number of entries picked from a global cache, so past those sizes its work no
        longer depends on the context. The layer stores only its window. A compressor writes the global
        cache and an indexer searches it; those are the parts that grow.
    compressor:
      title: Who writes the global cache?
      text: >-
        A compressor merges a few tokens into one entry, with a learned gate that weighs them, and may derive
        a small index key from it. Later layers read the same entries, so only a few layers need one.
        Doubling the tokens in an entry halves this cache. The attention and indexer blocks that read it
        have their own setting for that size.
    indexer:
      title: What does sparse attention still pay for a long context?
      text: >-
        Something has to choose the keys. The indexer scores every cached index key with a few small heads and
        keeps the best, so its cost grows with the context while the attention that it feeds stays flat. An
        index key is much smaller than a full cache entry. The indexer is whole on every rank, so TP does not
        shorten it; pooling keys, or scoring only some of them, does.
    gdn:
      title: What takes the place of the KV cache?
      text: >-
        Each head keeps one matrix of fixed size. A token decays it, corrects what it stores for the token's
        key, and reads it with the query. Decode therefore costs the same at any context, and the trail over
        context is one point. It is not free: each step reads and writes every sequence's whole state for a
        few FLOPs a value, so the recurrent step stays far left of the ridge and grows with the batch.
    kda:
      title: How does KDA differ from Gated DeltaNet?
      text: >-
        It has the same fixed state and delta rule, but each key channel forgets at its own rate, where Gated
        DeltaNet has one rate a head. The rates come through a low-rank projection, which adds two small
        matmuls. Decode costs the same at any context, and the recurrence is mostly the reading and writing of
        each sequence's state, whose size goes with the square of the head size.
    mamba2:
      title: What does a state-space layer cost?
      text: >-
        Each head keeps a fixed state, which decays by a step size that depends on the token, takes in the
        input along B, and is read along C. Groups of heads share B and C. There is no correction step as in the
        delta rule, so it does fewer FLOPs on the same traffic. Decode costs the same at any context, and
        grows with the batch and the state size.
    mlp:
      title: Why are more tokens almost free, at first?
      text: >-
        The weights are read once a step however many tokens pass through them. With BF16 weights, the
        intensity is therefore about the number of tokens, and the trail climbs the memory roof until the
        batch nears the ridge. Past it, time grows with the tokens. Width scales FLOPs and bytes together,
        so it changes the time and hardly moves the dot. In decode, the context plays no part.
    moe:
      title: Why does an MoE need so large a batch?
      text: >-
        A router sends each token to a few experts, and a step reads every expert that any token chose. An
        expert's weights are shared by only about batch × top-k ÷ experts tokens, so the dot stays left of
        a dense MLP's, and more experts cost time even with the same active parameters. A shared expert
        sees every token. A latent space narrows what the routed experts read and what travels to them.
    embedding:
      title: Why is so large a table so cheap?
      text: A step reads only its tokens' rows, so the table costs memory and almost no time. TP splits it by vocabulary.
    head:
      title: What does the last step cost?
      text: The head scores the whole vocabulary for each sequence's last token, then samples. It reads its whole matrix once a step, which shows most in small models.
    hyper_connection:
      title: What do several residual streams cost?
      text: The residual is several streams, mixed before and after each sublayer. The weights are few; the cost is reading and writing every stream in every layer.
    attention_residual:
      title: What does attending to earlier layers cost?
      text: Each sublayer reads a softmax mix of the running sum and snapshots from earlier layers. More frequent snapshots mean more to read.
    post_norm:
      title: What does a second norm cost?
      text: A norm follows each of a layer's two sublayers. It has almost no weights, and in decode its cost is mostly that of launching a kernel.
    lookup_table:
      title: How can parameters cost no time?
      text: Each token reads a few rows of hashed n-gram tables, so they cost capacity and almost no bandwidth. The rows are split over the GPUs, or kept in host memory.
