# docs/launch.md describes the rules. MLX grows its cache as it goes, so no flag names the context.
sources:
  - title: "mlx-lm 0.32.2, server.py and convert.py"
    url: https://github.com/ml-explore/mlx-lm
rules:
  - {when: [file!=none], args: "mlx_lm.server <model> {file}"}
  - {when: [file=none, repository!=none], args: "mlx_lm.server <model> {repository}"}
  - {when: [file=none, repository=none], args: "mlx_lm.server <model> /path/to/{name}-{quant}", note: mlx_path}
  - {when: [batch>1], args: "<batch> {batch}"}
  - {when: [ubatch!=2048], args: "<ubatch> {ubatch}"}
  - {when: [cache_type=q8_0], args: "<cache_type> 8 <quantized_from> 0"}
  - {when: [cache_type=q4_0], args: "<cache_type> 4 <quantized_from> 0"}
  - {when: [usable_share>0], note: wired_limit}
