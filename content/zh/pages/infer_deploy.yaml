infer_deploy:
  title: 部署规划
command:
  plan: 找出满足目标的并行方式、调度方式与并发数、它们的成本以及启动方法。--layout、--prefill-mode 和 --chunk 只看所指定的一种，--concurrency 限定用户总数。
input:
  min_speed: 每用户最低 token/s
  max_ttft: TTFT 上限（秒）
  max_pp: 最多流水级数
  price: 价格（$/GPU·小时）
  vs_price: 对比 GPU 的价格
help:
  min_speed: 每个用户每秒至少得到的 token 数。0 表示不设目标。
  max_ttft: 平均首 token 延迟的上限，单位为秒。默认为 2 秒；prompt 较长时，每 8K token 计 1 秒。0 表示不限。
  max_pp: 最多尝试多少个流水级。1 表示不用流水线。
  price: 一张 GPU 一小时的价格。0 表示使用以美元计的示例价格；自定义 GPU 没有示例价格。
  vs_price: 对比 GPU 的价格。0 表示使用示例价格。
blank:
  max_ttft: 自动
  price: 未填
  vs_price: 未填
error:
  plan_array: "{name} 是数组：规划时每个选项只能取一个值"
  layout_above_gpus: "并行方式 {layout} 需要 {needed} 张 GPU，而 gpus 为 {gpus}"
  no_candidate: 没有方案满足目标，因此没有公式可以打印
cli:
  plan:
    vs_help: 另一种 GPU，同样为它规划并比较成本。
    all_help: 列出所有候选方案、落选并行方式、调度方式和各 worker 的命令。
    load: 输入 {isl} token，输出 {osl}{lengths}
    ttft: TTFT 不超过 {ttft}
    fits: "放得下。"
    speed: "每用户至少 {speed} token/s"
    too_many: "{all} 个用户中只能服务 {users} 个。{gpus} 张 GPU 可服务全部用户，即 {copies} × {layout}。"
    enough_for_one: "服务第一个用户 {gpus} 张 GPU 即可，例如 {layout}。按这个数量规划，可知服务全部用户需要多少。"
    best: 最佳并行方式：{layout}。用户数：{users}。
    other: 在 {other} 上最佳并行方式为 {layout}。用户数：{users}。
    rejected: 其他并行方式落选。{counts}。--all 会逐一说明原因。
    disaggregated: 在 {gpus} 张 GPU 上分离部署，{prefill_workers} × {prefill_layout} 做 prefill，{decode_workers} × {decode_layout} 做 decode：每 GPU {throughput} token/s；若每个 decode worker 配 {ratio} 个 prefill worker，则为 {matched}。不计排队的 TTFT 为 {ttft}，其中 KV 传输占 {transfer}。
    lengths: ，长度最短为其 {share}
    no_ttft: TTFT 不限
    default_ttft: TTFT 不超过 {ttft}（--max-ttft 0 可取消）
    other_cost: 按{price}，每百万 token 成本为 {cost}。
    no_price: 价格未知，请用 --price 给出
plan:
  answer: "{model} 在 {hardware} 上放得下。输入 {isl} token、输出 {osl} 时，{layout} 可服务 {users}，每人 {speed} token/s。"
  ideal_answer: "{model} 在 {hardware} 上放得下。输入 {isl} token、输出 {osl} 时，{layout} 至多可服务 {users}，每人 {speed} token/s。"
  one_token_answer: "{model} 在 {hardware} 上放得下。输入 {isl} token、输出 1 个时，{layout} 可服务 {users}。"
  ideal_one_token_answer: "{model} 在 {hardware} 上放得下。输入 {isl} token、输出 1 个时，{layout} 至多可服务 {users}。"
  one_token: "只有一个 token 的回复无需 decode，因此方案只受 TTFT 和显存限制。"
  too_long: "请求长 {tokens} 个 token，超出了 {model} 自身的上限 {most}。以下结果仅在扩展其上下文后成立。"
  users: "{count} 个用户"
  copies: "{replicas} × {layout}"
  too_small: "{model} 在 {hardware} 上，任何并行方式都放不下。"
  too_slow: "{model} 在 {hardware} 上放得下，但没有并行方式能达到目标。"
  closest: 最接近的是 {layout}。{why}
  enough: "{gpus} 张 GPU 即可，例如 {layout}。"
  never_enough: 增加 GPU 也不行（每个副本最多试到 64 张）。
  pipelined: 最佳并行方式是流水线：估算时假定它始终满载，且未经实测数据检验。
  use_enough: 按 {gpus} 张 GPU 规划
  at_examples: 按示例价格，
  cheaper: "{other} 更省钱：每个 token 的成本是 {cost}。价格为 {gpu} 的 {ratio}，即每小时 {price} 时两者持平。"
  dearer: "{other} 并不省钱：每个 token 的成本是 {cost}。价格为 {gpu} 的 {ratio}，即每小时 {price} 时两者持平。"
  only_other: "{hardware} 可以达到目标，并行方式为 {layout}。"
  on_runs: 它们是别人实际跑过的单个配置，不是搜索的结果。
  same_gpu: 另选一种对比 GPU，即可比较成本。
  price: 每 GPU·小时 {price}
  example_price: 示例价格每 GPU·小时 {price}
  example: 示例
  economics_note: 成本和能耗按满负载时的输出 token 计，已包含 prompt 的开销。成本计入全部 GPU。能耗按工作中 GPU 的额定功率计，因此是其能耗的上界；不含主机和散热。
  limited:
    memory: 缓存放不下更多用户。
    speed: 再多就会低于速度目标。
    ttft: 再多就会超出 TTFT 目标。
    concurrency: 没有更多用户了。
  limit: {memory: 显存, speed: 速度, ttft: TTFT, concurrency: 用户数}
  limited_by: 受限于{limit}
  each_user: 每用户 {value} token/s
  stall: 每 token 的 decode 停顿 {value}
  energy: 每 token 至多 {value} J
  reason:
    outranked: 排名靠后
    speed: 太慢
    ttft: 首 token 太晚
    memory: 显存不足
    invalid: 无法运行
    engine: 引擎不支持
  figure:
    users: 达标的用户数
    concurrency: 单副本并发数
    replicas: 副本数
    max_running: 单副本缓存可容纳的请求数
    tokens_per_s_per_gpu: 每 GPU 输出 token/s
    tokens_per_s_per_user: 每用户 token/s
    stall_s: 每 token 的 decode 停顿
    ttft_s: 首 token 延迟（TTFT）
    cost_per_million_tokens: 每百万 token 成本
    joules_per_token: 每 token 焦耳数（上界）
    break_even_ratio: 成本持平时的价格比
    break_even_price: 成本持平时每 GPU·小时的价格
    cost_ratio: 每 token 成本与本 GPU 之比
    price: 每 GPU·小时价格
    worker_ratio: 喂饱一个 decode worker 所需的 prefill worker 数
    matched_tokens_per_s_per_gpu: 恰为该比例时每 GPU 的 token/s
    prefill_workers: Prefill worker
    decode_workers: Decode worker
    transfer_bytes: 每个 prompt 的 KV 传输量（最忙的 GPU）
    transfer_s: KV 传输时间
    gpus: GPU 数
    idle_gpus: 闲置 GPU 数
    tokens_per_s: 总输出 token/s
  column:
    limit: 限制
    replicas: 副本
    concurrency: 并发
    max_running: 上限
    tokens_per_s_per_gpu: 每 GPU token/s
    tokens_per_s_per_user: 每用户 token/s
    stall_s: 停顿
    ttft_s: TTFT
    cost_per_million_tokens: $/百万 token
    joules_per_token: J/token
    why: 落选原因
    idle_gpus: 闲置 GPU
    tokens_per_s: 总 token/s
  frontier: 吞吐与速度
  frontier_note: 每个点是某种并行方式在某个并发数下的表现，不论其 TTFT。选中一个点，即以它的速度为目标。
  tried: 在 {gpu} 上试过的点
  best_on: "{gpu} 的前沿"
  best: 达标的最佳方案
  below_target: 低于目标
  nothing_to_draw: 都放不下。
  versus: 哪种 GPU 更省钱
  no_recipe: 无
  recipes: 达标的方案
  recipes_note: 每种并行方式取试过的最佳调度方式和并发数。并发数及其上限（由缓存决定）均指单个副本。选中一种并行方式即按它规划。
  variants: Prefill 方式与分块大小
  variants_note: "{layout} 达标的各种调度方式，选定的排在最前。与最高吞吐相差 1% 以内时，优先保留引擎自身的设置，其次取较小的分块。"
  variants_pick: "选中一种即按它规划。"
  schedule: Prefill · 分块
  mode: {separate: 单独, mixed: 混合}
  split: Prefill 与 decode 分离
  split_note: 两个阶段各用最适合的并行方式，worker 之间互不拖累。这里的 TTFT 不含排队。
  split_needs: 两类 worker 各一个就需要 {gpus} 张 GPU，超过了现有数量。
  no_split: 没有 worker 能达到目标。
  together: 合并
  apart: 分离
  worker_commands: 启动各 worker
  launch_title: 启动命令
  launch:
    both: 启动一个副本，适用于 {engine}。根据引擎的参数定义写成，未实际运行。
    prefill: 启动一个 prefill worker，适用于 {engine}。
    decode: 启动一个 decode worker，适用于 {engine}。
  copy: 复制
  open: 作为服务压测打开
  rejected: 其他并行方式为何落选
  none_rejected: 所有并行方式都达标。
  too_slow_as: "{model} 在 {hardware} 上以 {layout} 放得下，但该并行方式达不到目标。"
  too_small_as: "{model} 在 {hardware} 上以 {layout} 放不下。"
  cannot_start: "{model} 在 {hardware} 上放得下，但引擎无法按这些设置启动。"
  unchecked: 实测数据中没有 {layout} 这类并行方式。
  best_checked: 有实测数据支持的最佳并行方式是 {layout}（用户数：{users}）。
  tie: 它与 {other} 打平：后者的估算高 {gain}，但两者的 80% 区间重叠，而 {best} 更简单。
  tie_checked: 它与 {other} 打平：后者的估算高 {gain}，但两者的 80% 区间重叠，而 {best} 更简单，且有实测数据支持。
  raised: 没有并行方式能在默认上限 {usual} 内给出首 token，因此本方案放宽到 {limit}。
  idle: "{gpus} 张 GPU 中有 {idle} 张闲置，成本已将其计入。"
  per_working_gpu: "每个工作 GPU 的输出 token/s"
  at_example: 按 {gpu} 的示例价格，
  unpriced: "{other} 的价格为 {gpu} 的 {ratio} 时两者持平。给出两者的价格后才能知道哪个更省钱。"
  unknown: 未知
  no_price: 未给出价格
  no_power: 能耗未知
  ttft_limit: 上限 {value}
  no_limit: 不限
  unchecked_mark: 未检验
  tie_mark: 打平
  kept: 本方案沿用你选定的 {settings}。
  without_choice: 若不作限定，则为 {layout}（用户数：{users}）。
  release: 搜索全部
  too_wide: "{layout} 所需的 GPU 超过现有数量，因此搜索全部并行方式。"
  split_unchecked: 实测数据中没有分离部署，因此方案不依据这一估算。
  varied: 长度在给定值的 {share} 到 100% 之间变化。
  by_default: 对此 prompt 长度，平均 TTFT 默认不超过 {limit}；上限设为 0 即可取消。
lost:
  outranked: 能达到目标，但至少有 {count} 种并行方式的吞吐更高。
  speed: 即使只有一个用户，也只有 {speed} token/s。
  ttft: 即使只有一个用户，首 token 也要等 {ttft}。
  memory: 一个请求就需要 {needed}，而 GPU 只有 {capacity}。
  no_seat: 放下权重之后，引擎的缓存容不下一个请求。
term:
  gpu_budget: 可用的 GPU 数
  replicas: 这些 GPU 能容纳的并行方式副本数
  output_per_gpu: 每张 GPU 每秒输出的 token 数
  price_per_gpu_hour: 一张 GPU 一小时的价格
  other_price: 对比 GPU 一小时的价格
  example_price: 示例价格，并非报价
  vs_example_price: 对比 GPU 的示例价格，并非报价
  rated_watts: GPU 的额定功率（瓦）
  most_clients: 用户总数的上限；0 表示不限
  break_even_ratio: 每 token 成本相同时，对比 GPU 与本 GPU 的价格之比
  prompt_cache_bytes: 一个 prompt 的缓存和状态，取持有最多的那张 GPU
  sent_bytes: prefill worker 上的同一数值
  transfer_bytes: 最忙的 GPU 为一个 prompt 发送或接收的数据量
  transfer_rate: 单张 GPU 在 worker 之间的单向链路带宽
  transfer_s: 把一个 prompt 的缓存送到 decode worker 的时间
  prefill_gpus: 一个 prefill worker 的 GPU 数
  prefill_worker_rate: 一个 prefill worker 每秒处理的请求数
  decode_worker_rate: 一个 decode worker 每秒处理的请求数
  worker_ratio: 喂饱一个 decode worker 所需的 prefill worker 数
  prefill_workers: Prefill worker 数
  decode_workers: Decode worker 数
  gpus_used: 所有 worker 的 GPU 总数
  requests_per_s: 较慢的一类 worker 每秒处理的请求数
  prefill_tp: prefill worker 的注意力 TP
  prefill_dp: prefill worker 的注意力 DP
  prefill_ep: prefill worker 的 EP
  prefill_dcp: prefill worker 的 DCP
  prefill_pp: prefill worker 的流水级数
  vs_output: 对比 GPU 最佳方案每秒输出的 token 数
  deployment_output: 整个部署每秒输出的 token 数
  output_per_given_gpu: 按全部可用 GPU（含闲置）平均的同一数值
  users_served: 所有副本的用户数
  requests_asked_per_s: 用户每秒发出的请求数
  ttft_for_prompt: 该 prompt 长度下 TTFT 的默认上限
  ttft_limit: 平均 TTFT 的上限；0 表示不限
  ttft_by_prompt: 未给出 TTFT 上限时为 1
  quickest_s: 没有并行方式满足默认上限时，单个用户的最短等待；否则为 0
