# Eight GPUs on NVSwitch. Nodes are joined by one NIC per GPU, without oversubscription.
spec: topology/1
id: hgx
name: HGX nodes of 8
order: 10
link: switch
domain_gpus: 8
max_gpus: 1024
link_hop_us: 1
nic_hop_us: 2.8
spine_hop_us: 3.7
assumed: [link_hop_us, max_gpus]
sources:
  - title: "Stas Bekman, Machine Learning Engineering (744d01e)"
    url: https://github.com/stas00/ml-engineering
  - title: "DeepSeek, Insights into DeepSeek-V3, table 5"
    url: https://arxiv.org/abs/2505.09343
    covers: [nic_hop_us, spine_hop_us]
