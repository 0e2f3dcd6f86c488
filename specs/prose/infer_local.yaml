# The figures in the prose of `#infer/local`. rooflab/publish/prose_figures.py describes this file.
_run: infer("llama31_8b", "RTX3060", context=1, basis="ideal")
bandwidth: (1e9 * _run.device.memory_gb_s) | quantity("B/s")
size: _run.hbm_bytes | quantity("B")
time: _run.step_s | quantity("s")
speed: _run.tokens_per_s_per_user | whole
