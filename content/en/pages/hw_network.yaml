input:
  collective: Collective
  ranks: Ranks
  message: Message size
  spine_ratio: "Over\u00ADsubscription"
  spine_flows: Flows a peer
  spine_routing: Spine routing
  job_placement: Placement
  use_rails: Rails
  use_nvls: NVLS
  use_gpudirect: GPUDirect RDMA
  use_peer_access: Peer access
help:
  ranks: GPUs in the collective, numbered through one domain after another.
  message: Bytes of the whole buffer on one rank, as nccl-tests counts them. 64M is 64 MiB.
  spine_ratio: A leaf's ports for each uplink. Like the other fabric settings, it applies to this page only.
  spine_flows: Queue pairs to each peer. More of them spread more evenly under ECMP.
  spine_routing: Adaptive routing spreads packets over all uplinks. ECMP hashes each flow to one.
  job_placement: A packed job fills one leaf after another. A scattered one has each domain under another leaf.
  use_rails: Whether NIC k of every node goes to the same leaf.
  use_nvls: Whether NVSwitch does an all-reduce's sums.
  use_gpudirect: Whether a NIC reads GPU memory itself, or data stops in host memory.
  use_peer_access: Whether GPUs of a node write to each other. GeForce cards go through host memory.
blank:
  spine_ratio: auto
  spine_flows: auto
no_effect:
  spine_flows: Only ECMP hashes flows.
  use_nvls: Needs NVSwitch, and Hopper or later.
choice:
  collective:
    all_reduce: All-reduce
    all_gather: All-gather
    reduce_scatter: Reduce-scatter
    all_to_all: All-to-all
  spine_routing:
    auto: Topology's
    adaptive: Adaptive
    ecmp: ECMP
  job_placement:
    auto: Topology's
    packed: Packed
    scattered: Scattered
  use_rails:
    auto: Topology's
    'off': 'Off'
    'on': 'On'
  use_nvls:
    auto: Topology's
    'off': 'Off'
    'on': 'On'
  use_gpudirect:
    auto: Topology's
    'off': 'Off'
    'on': 'On'
  use_peer_access:
    auto: Topology's
    'off': 'Off'
    'on': 'On'
term:
  collective_s: Time of the collective
  bus_bytes: Bytes that a ring would send on each link
  spare_s: Time left after the algorithm's latency
  ring_bytes: What a ring moves in that time
  tree_bytes: What a tree moves in that time
  in_switch_bytes: What the switch reduces in that time
  direct_bytes: What direct sends move in that time
hw_network:
  title: Network
  answer:
    modeled: '{collective} of {size} on {hardware} takes {time}, {algorithm}. Latency sets the pace up to {knee}, and bandwidth from there.'
    operator: '{collective} of {size} on {hardware} takes {time} at datasheet rates. In NCCL, latency sets the pace up to {knee}.'
    ideal: '{collective} of {size} on {hardware} cannot beat {time}. In NCCL, latency sets the pace up to {knee}.'
  by:
    ring: by a ring
    tree: by a tree
    in_switch: with the sums done in the switch
    direct: by a send to every peer
  basis:
    modeled: NCCL's algorithms, fitted on published nccl-tests. The 80% range comes from the errors on systems left out of the fit.
    measured: These figures are still modeled. Published sweeps of this very setup are squares on the charts, and all of them are at the foot of the page.
    operator: Bytes at datasheet rates plus the wire latency of each hop. The algorithms' curves stay modeled.
    ideal: Only the necessary bytes, at datasheet rates and with no spine in the way. The algorithms' curves stay modeled.
  untested: 'No fitted system has this GPU''s links or this fabric: a mesh, a congested spine and NICs without GPUDirect are worked out, not measured.'
  at_best: Ideal {ideal}
  as_printed: busbw, as nccl-tests prints it
  twice: where the time is twice its floor of {floor}
  spans:
    '0': all in one domain
    '1': '{count} {domain|domains}, all below the spine'
    '2': '{count} {domain|domains}, through the spine'
  reach:
    '0': Domain
    '1': NIC, leaf
    '2': NIC, spine
  drawing: The fabric
  row:
    spine: Spine
    leaf: Leaves
    nic: NICs
    gpu: GPUs
  hub:
    switch: NVSwitch
    nvls: NVSwitch with NVLS
    pcie: CPU, PCIe
  domain: A domain of {count} {GPU|GPUs}
  domain_part: '{drawn} of a domain''s {count} {GPU|GPUs}'
  is:
    switch: In a domain every GPU reaches any other at its full link rate.
    nvls: In a domain every GPU reaches any other at its full link rate, and the switch can sum.
    mesh: A domain has no switch, so a group uses only the links between its members.
    pcie: GPUs reach each other only over PCIe, and share the link between sockets.
    no_peers: Their data stops in host memory.
    no_gpudirect: A NIC's data stops in host memory.
    rails: NIC k of every node goes to leaf k (one rail is orange), so {gpus} {GPU meets|GPUs meet} below the spine.
    no_rails: A node's NICs all go to one leaf, so only {gpus} {GPU meets|GPUs meet} below the spine.
    uplinks: A leaf has {ports} {port|ports} down and {uplinks} up ({ratio}:1).
    ecmp: Each flow is hashed to one uplink.
    adaptive: Traffic spreads evenly over them.
  ladder: Bandwidth of one GPU, from HBM to the spine
  ladder_note: Datasheet rates while every GPU sends at once; links count one way. The bars are logarithmic.
  rung:
    hbm: HBM
    link: Scale-up link, in a domain
    pcie: PCIe to the host
    nic: NIC, to its leaf
    spine: Its share of the spine
    ecmp: The same after ECMP collisions
  time: Time against message size
  time_note: NCCL runs the lowest solid line. Pick a point to use its size.
  rate: Bus bandwidth against message size
  rate_note: 'It is not a wire rate: a switch that sums can exceed its link.'
  latency_bound: Latency-bound
  algorithm:
    ring: Ring
    tree: Tree
    in_switch: In-switch (NVLS)
    direct: Direct sends
    ideal: Ideal
  algorithms: The algorithms
  algorithms_note: Modeled. The last two columns are for {size}.
  training: Traffic in a training step
  training_note: '{layout} on {gpus} {GPU|GPUs} takes {step} a step, of which {exposed} ({share}) is traffic that nothing hides.'
  inference: Traffic in an inference step
  inference_note:
    decode: A decode step of {layout} on {hardware} takes {step}, of which {exposed} ({share}) is traffic.
    prefill: Prefill by {layout} on {hardware} takes {step}, of which {exposed} ({share}) is traffic.
  stand_in: The automatic layout has one GPU, which sends nothing, so {layout} stands in for it here and below.
  unfit: This layout does not fit in memory.
  training_domains: Training against domain size
  inference_domains: Inference against domain size
  domains_note: The same layout, links and NICs. The chosen topology's size is in brackets; a mesh is given a switch at the other sizes.
  domain_gpus: GPUs in a domain
  step: Step
  rest: All else
  kv: Sending a prompt's cache
  kv_note: From a prefill worker to a decode worker, both {layout}. For {context} {token|tokens} the fullest GPU sends {bytes}, at the datasheet rate.
  workers:
    domain: Workers in one domain
    near: Neighbouring workers, over NICs
    far: Through the spine, all sending at once
  sync: Sending new weights
  sync_note: '{bytes} from {gpus} trainer {GPU|GPUs} to one {layout} replica, whose fullest GPU holds {shard}. Wire time only, without gathering, casting or loading.'
  method:
    broadcast: One rank broadcasts the whole model
    direct: Each GPU gets its shard, peer to peer
    colocated: Shared GPUs all-gather the model
  errors: The model against nccl-tests
  errors_note: Each published point is estimated by a fit that saw nothing from its system.
  over_measured: Estimated over measured time
  against: '{estimate} estimated, {measured} reported'
  systems: Errors on systems left out
  sizes:
    all_sizes: All sizes
    large: Above 64 MiB
    small: Up to 64 MiB
  published: Published weight syncs
  figure:
    collective_s: Time
    seconds: Time
    ideal_s: Ideal time
    bus_rate: Bus bandwidth
    peak_rate: Peak bus bandwidth
    knee_bytes: Latency ends at
    latency_s: Latency floor
    spine_slowdown: NICs slowed by the spine
    rate: Rate
    below_hbm: Slower than HBM
    send_s: The message
    reach: Crosses
    busy_s: Busy
    exposed_s: Exposed
    bound: Bound by
    sent_bytes: Sent
    step_s: Inference step
    train_step_s: Training step
    transfer_s: Cache transfer
    prefill_s: Its prefill, for comparison
    model_bytes: The model's weights
    shard_bytes: One GPU's weights
    sync_s: Weight sync
    rows: Rows
    median_error: Median error
    mean_error: Mean error
