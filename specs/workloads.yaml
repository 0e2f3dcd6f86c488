# Presets of the traffic generator. The figures are statistics of public traces, from
# measurements/workloads.csv. A spread is a standard deviation divided by the mean.
chat:
  options: {isl: 1155, isl_spread: 0.96, osl: 211, osl_spread: 0.77, burstiness: 1.09}
  trace: azure_2023_conv
code:
  options: {isl: 2048, isl_spread: 0.96, osl: 28, osl_spread: 2.15, burstiness: 2}
  trace: azure_2023_code
  # The trace's own figure, 13, counts its idle minutes. A peak-to-mean ratio stands for those.
  assumed: [burstiness]
reasoning:
  options: {isl: 1268, isl_spread: 3.12, osl: 1527, osl_spread: 1.52}
  trace: servegen_deepseek_r1
agent:
  options:
    isl: 184355
    isl_spread: 1
    osl: 823
    osl_spread: 1
    prefix_share: 0.959
    turns: 48  # the session length at which history alone gives that share
    turn_gap: 30
  trace: coding_agent_2026
  assumed: [isl_spread, osl_spread, turns, turn_gap]
