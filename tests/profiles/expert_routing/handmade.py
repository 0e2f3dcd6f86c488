"""Hand-made input for what no real sample has: two turns, a dense layer, a dropped miss, a
prefetched hit, an unknown weight, and metrics of version 2."""

import rooflab

TRACE = """\
# route_trace v1
# model=my models/toy.gguf arch=toy n_layer=3 n_expert=16 n_expert_used=2
# layer=0 expert_bytes=0 dense_bytes=10
# layer=1 expert_bytes=1200 dense_bytes=10
# layer=2 expert_bytes=3400 dense_bytes=10
turn,phase,step,layer,slot,expert,weight,residency,expert_bytes,dropped
0,0,0,1,0,0,0.625,0,1200,0
0,0,0,1,1,1,0.375,0,1200,0
0,0,0,2,0,4,0.5,0,3400,0
0,0,0,2,1,5,0.5,0,3400,0
0,1,1,1,0,0,0.529533,1,0,0
0,1,1,1,1,1,0.470467,1,0,0
0,1,1,2,0,4,nan,1,0,0
0,1,1,2,1,5,0.5,1,0,0
0,1,2,1,0,0,0.9,1,0,0
0,1,2,1,1,2,0.1,0,0,1
0,1,2,2,0,5,0.5,1,0,0
0,1,2,2,1,4,0.5,1,0,0
0,1,3,1,0,0,0.5,1,0,0
0,1,3,1,1,3,0.5,0,1200,0
0,1,3,2,0,6,0.5,2,0,0
0,1,3,2,1,7,0.5,0,3400,0
1,1,4,1,0,0,0.5,1,0,0
1,1,4,1,1,3,0.5,1,0,0
1,1,4,2,0,6,0.5,1,0,0
1,1,4,2,1,7,0.5,1,0,0
1,1,5,1,0,3,0.5,1,0,0
1,1,5,1,1,0,0.5,1,0,0
1,1,5,2,0,6,0.5,1,0,0
1,1,5,2,1,15,0.5,0,3400,0
"""
METRICS = """\
# bmoe_metrics v2
# engine=toy
step,steps,wall_ms,read_bytes,cache_hit_pct,majflt,turn,mtp_batch
1,3,100.5,0,-1,0,0,1
2,3,199.5,1200,-1,7,0,2
3,3,0,0,-1,0,0,2
1,2,100,0,-1,0,1,1
2,2,100,3400,-1,0,1,1
# summary tokens=5 tok/s=10 n_prompt=1
"""


def write(folder, trace=TRACE, metrics=METRICS, tag="toy"):
    for suffix, content in ((".route.csv", trace), (".metrics", metrics)):
        data = content.encode() if isinstance(content, str) else content
        (folder / f"{tag}{suffix}").write_bytes(data)
    return folder / f"{tag}.route.csv"


def run_of(folder, trace=TRACE, metrics=METRICS):
    [run] = rooflab.route(write(folder, trace, metrics)).runs
    return run
