# docs/launch.md describes the rules. MLX grows its cache as it goes, so no flag names the context.
sources:
  - title: "mlx-lm 0.32.2, server.py and convert.py"
    url: https://github.com/ml-explore/mlx-lm
rules:
  - {when: [file!=none], args: "mlx_lm.server --model {file}"}
  - {when: [file=none, repository!=none], args: "mlx_lm.server --model {repository}"}
  - {when: [file=none, repository=none], args: "mlx_lm.server --model /path/to/{name}-{quant}", note: mlx_path}
  - {when: [batch>1], args: "--decode-concurrency {batch}"}
  - {when: [ubatch!=2048], args: "--prefill-step-size {ubatch}"}
  - {when: [cache_type=q8_0], args: "--kv-bits 8 --quantized-kv-start 0"}
  - {when: [cache_type=q4_0], args: "--kv-bits 4 --quantized-kv-start 0"}
  - {when: [usable_share>0], note: wired_limit}
