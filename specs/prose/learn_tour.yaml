# The figures of content/*/pages/learn_tour.md, on the settings of its steps in specs/guide.yaml.
_dense: infer("llama31_8b", "H200", layout="tp1", basis="operator", batch=[1, 64, 32], context=[128, 128, 16384])
_up: _dense | kernel("up")
_prefill: infer("llama31_8b", "H200", layout="tp1", basis="operator", phase="prefill", batch=1, context=8192) | kernel("up")
_attention: _dense | kernel("decode_attention")
_moe: infer("qwen3_30b", "H200", layout="tp1", basis="operator", batch=[1, 64], context=128)
_experts: _moe | kernel("experts")
intensity_1: (_up.flops[0] / _up.hbm_bytes[0]) | whole
intensity_64: (_up.flops[1] / _up.hbm_bytes[1]) | round(-1) | whole
intensity_prefill: (_prefill.flops / _prefill.hbm_bytes) | round(-2) | whole
intensity_attention: (_attention.flops[2] / _attention.hbm_bytes[2]) | whole
cache_ratio: (_dense.memory.kv_bytes[2] / _dense.memory.weights_bytes[2]) | fixed(1)
attention_share: (_attention.seconds[2] / _dense.step_s[2]) | percent
weights_ratio: (_moe.memory.weights_bytes[0] / _dense.memory.weights_bytes[0]) | fixed(1)
read_share: (_moe.hbm_bytes[0] / _moe.memory.weights_bytes[0]) | percent
touched_share: (value(physics.kernels.routing.experts_expected(tokens=64, experts=128, top_k=8)) / 128) | percent
intensity_experts: (_experts.flops[1] / _experts.hbm_bytes[1]) | whole
scattered_ratio: (_moe.step_s[1] / _moe.step_s[0]) | whole
