# The figures of content/*/pages/appendix_method.md. rooflab/publish/prose_figures.py computes them.

# The roofline
_gpu: catalog().gpu("H200")
peak: (_gpu.bf16_tflops * 1e12) | quantity("FLOP/s")
bandwidth: (_gpu.memory_gb_s * 1e9) | quantity("B/s")
ridge: (_gpu.bf16_tflops * 1e3 / _gpu.memory_gb_s) | whole
_up: infer("llama31_8b", "H200", layout="tp1", basis="operator", batch=range(1, 1025) | list) | kernel("up")
_up_s: _up.busy_s / _up.calls
up_bytes: (_up.hbm_bytes[0] / _up.calls[0]) | quantity("B")
up_1: _up_s[0] | quantity("s")
up_32: _up_s[31] | quantity("s")
up_1024: _up_s[1023] | quantity("s")
up_ridge: (_up.bound == "memory").sum() | whole

# The waterfall
_step: infer("qwen35", "H200", layout="tp1", batch=32, context=8192)
_added_s: _step.waterfall | map(attribute="seconds") | list
ideal: _step.ideal_s | quantity("s")
accounting_ms: (_added_s[1] * 1e3) | fixed(2)
experts_touched_ms: (_added_s[2] * 1e3) | fixed(2)
serialisation_ms: (_added_s[3] * 1e3) | fixed(2)
launch_ms: (_added_s[4] * 1e3) | fixed(2)
operator: _step.operator_s | quantity("s")

# Which experts are read
_touched: physics.kernels.routing.experts_touched
_ideal: physics.system.levels.BASES.ideal
expected: value(_touched(tokens=32, experts=256, top_k=8), level=physics.system.levels.BASES.operator) | whole
certain_of_256: value(_touched(tokens=32, experts=256, top_k=8), level=_ideal) | quantity
certain_1: value(_touched(tokens=1, experts=8, top_k=2), level=_ideal) | quantity
certain_32: value(_touched(tokens=32, experts=8, top_k=2), level=_ideal) | quantity
certain_250: value(_touched(tokens=250, experts=8, top_k=2), level=_ideal) | quantity

# Formats
fp8_bytes: physics.system.formats.WEIGHT_FORMATS.fp8_block.bytes_per_weight | fixed(2)
mxfp8_bytes: physics.system.formats.WEIGHT_FORMATS.mxfp8.bytes_per_weight | fixed(2)
nvfp4_bytes: physics.system.formats.WEIGHT_FORMATS.nvfp4.bytes_per_weight
mxfp4_bytes: physics.system.formats.WEIGHT_FORMATS.mxfp4.bytes_per_weight
int4_bytes: physics.system.formats.WEIGHT_FORMATS.int4.bytes_per_weight

# Layouts and pipelines
_tp8: infer("llama31_70b", "H100", layout="tp8", basis="operator", batch=32, context=8192)
_tp16: infer("llama31_70b", "H100", layout="tp16", basis="operator", batch=32, context=8192)
_reduce: _tp8 | kernel("all_reduce")
reduces: _tp8.kernels | selectattr("name", "eq", "all_reduce") | sum("calls") | whole
reduce_bytes: (_reduce.link_bytes / (2 * 7 / 8)) | quantity("B")
_wire_s: _reduce.link_bytes / catalog().gpu("H100").scale_up_gb_s / 1e9
wire: _wire_s | quantity("s")
hops: (_reduce.busy_s - _wire_s) | quantity("s")
reduce_tp16: (_tp16 | kernel("all_reduce")).busy_s | quantity("s")
tp8: _tp8.step_s | quantity("s")
tp16: _tp16.step_s | quantity("s")
tp4pp2: infer("llama31_70b", "H100", layout="tp4pp2", basis="operator", batch=32, context=8192).step_s | quantity("s")
long_tp8: infer("llama31_70b", "H100", layout="tp8", basis="operator", phase="prefill", batch=1, context=131072).step_s | quantity("s")
long_pp4: infer("llama31_70b", "H100", layout="tp8pp4", basis="operator", phase="prefill", batch=1, context=131072).step_s | quantity("s")

# Chunked prefill
_prefill: infer("llama31_8b", "H200", layout="tp1", basis="operator", phase="prefill", batch=1, context=[8192, 131072])
_core: (_prefill | kernel("prefill_attention")).seconds / _prefill.step_s
prefill_8k: _prefill.step_s[0] | quantity("s")
prefill_128k: _prefill.step_s[1] | quantity("s")
core_8k: _core[0] | percent
core_128k: _core[1] | percent
chunks_128k: _prefill.steps[1] | whole
prefill_ratio: (_prefill.step_s[1] / _prefill.step_s[0]) | whole

# Memory
_memory: _step.memory
weights_gb: (_memory.weights_bytes / 1e9) | quantity
kv_gb: (_memory.kv_bytes / 1e9) | quantity
state_gb: (_memory.state_bytes / 1e9) | quantity
activation_gb: (_memory.activation_bytes / 1e9) | quantity
reserve_gb: (_memory.reserve_bytes / 1e9) | quantity
used: _memory.used_bytes | quantity("B")
capacity: _memory.capacity_bytes | quantity("B")
max_batch: _step.max_batch | whole
max_context: _step.max_context | whole
cache_error_gib: read("calibration/accuracy.json").capacity.models_left_out.kv_gib.median_gib | fixed(2)
copied_cache: infer("dsv3", "H200", layout="tp8", batch=32, context=8192).memory.kv_bytes | quantity("B")
split_cache: infer("dsv3", "H200", layout="dp8ep8", batch=32, context=8192).memory.kv_bytes | quantity("B")

# The modeled basis
_ranges: read("calibration/accuracy.json").ranges
tpot_coverage: _ranges.tpot.coverage | percent
ttft_coverage: _ranges.ttft.coverage | percent

# Prefill and decode pools
_pools: read("calibration/accuracy.json").disaggregated.groups_left_out
pool_tpot: _pools.tpot.mape | percent
pool_latency: _pools.latency.mape | percent
pool_ttft: _pools.ttft.median_error | percent

# Training
_train: train("llama31_70b", "H100", gpus=64, tp=8, cp=2, pp=4, vpp=5, seq=32768, global_batch=128)
_phases: _train.phases
train_step: _train.step_s | quantity("s")
train_kernels: (_phases.forward + _phases.dgrad + _phases.wgrad + _phases.recompute) | quantity("s")
train_traffic: _phases.communication | quantity("s")
train_bubble: _phases.bubble | quantity("s")
train_mfu: _train.mfu | percent

# An RL iteration
_rl: rl("qwen35", "H200", gpus=64)
iteration: _rl.iteration_s | quantity("s")
rollout: _rl.rollout_s | quantity("s")
tail: _rl.tail_s | quantity("s")
