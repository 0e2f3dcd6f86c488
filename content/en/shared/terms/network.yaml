term:
  domain_gpus: GPUs that reach each other without a NIC
  nccl_launch: Launch of an NCCL call
  link_step_hops: A step inside a domain, in link hops
  pcie_step_hops: A step over PCIe, in link hops
  nic_step_hops: A step between domains, in NIC hops
  cloud_step: What EFA or TCPXO adds to a step
  switch_setup: Setting up a reduction in the switch
  ring_efficiency: Share of a link that a ring reaches
  tree_share: A tree's rate relative to a ring's
  switch_share: NVLS's rate relative to a ring's
  blackwell_share: Factor on that share for Blackwell's faster link
  tray_share: Factor on the rate when a group spans trays
  pcie_efficiency: Share of PCIe that a ring reaches
  host_share: Factor on the rate when data is staged through host memory
  nic_efficiency: Share of a NIC's rate that is reached
  most_nics: Most NICs of a domain that one collective drives
  leg_overlap: How fully link and NIC overlap; 1 is not at all
  fill_rate: Extra time of a small message, relative to its wire time
  fill_base: Fixed time to fill the pipeline
  fill_steps: Time to fill the pipeline, in passes over the steps
  link_step_s: One step inside a domain
  nic_step_s: One step between domains
  achieved_link_rate: Rate that a ring reaches inside a domain
  achieved_nic_rate: Rate that one NIC reaches
  latency_floor_s: Time of the smallest message
  full_fill_s: Time to fill the pipeline for a large message
  wire_s: Time on the wire
  fill_s: Time to fill the pipeline
  ring_s: Time using a ring
  tree_s: Time using a tree
  in_switch_s: Time using in-switch reduction
  direct_s: Time using direct sends to every peer
  steps_s: Latency of the algorithm's steps
  byte_s: Seconds per byte of the buffer
  nics_used: NICs of a domain in use
  nccl_s: Time of NCCL's fastest algorithm
  node_gpus: GPUs per node
  leaf_ports: Downlink ports per leaf switch
  oversubscription: Downlinks per uplink
  leaf_gpus: GPUs connected below the spine
  spine_hop_s: Latency from NIC to NIC through the spine
  uplink_load: An uplink's mean demand, relative to its rate
  flows_per_peer: Flows that a NIC opens to each peer
  ecmp_excess: Extra load on the busiest uplink
  spine_slowdown: Factor by which the spine slows a NIC
  domains_per_leaf: The group's domains under one leaf
  spine_share: Share of NIC traffic that crosses the spine
