# One non-blocking NVLink domain.
spec: topology/1
id: nvl72
name: NVL72 rack
order: 20
link: switch
domain_gpus: 72
max_gpus: 72
link_hop_us: 1
nic_hop_us: 2.8
spine_hop_us: 3.7
node_gpus: 4
assumed: [link_hop_us]
sources:
  - title: Scouter's digest of vendor documents
    url: https://github.com/Hecate0821/Scouter
  - title: "DeepSeek, Insights into DeepSeek-V3, table 5"
    url: https://arxiv.org/abs/2505.09343
    covers: [nic_hop_us, spine_hop_us]
