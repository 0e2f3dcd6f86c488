# It also keeps 2% of the total memory free inside its fraction, which is not counted here.
spec: engine/1
id: atom
name: ATOM
order: 40
version: "2026-08-22"
based_on: atom
tiers:
  - {from_gib: 0, prefill_tokens: 16384, graph_cap: 512, max_requests: 512}
# It captures 1, 2, 4, 8, 16, 32, 48, 64, 128, 256 and 512 sequences.
graph_steps: {2: 1, 4: 4, 8: 8, 64: 16, 128: 128, 256: 256, 512: 512}
mixes_prefill: false
sizing: {fraction_of: total, default_fraction: 0.9, graphs_in_fraction: true}
dcp_by_a2a: false
sources:
  - title: "ATOM (ffdf3bb), atom/model_engine/ and atom/model_ops/dcp_ops.py; the distributed guide"
    url: https://github.com/ROCm/ATOM
