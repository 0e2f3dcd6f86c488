term:
  only_prefills: Prefill worker 为 1
  worker_gap_share: Decode worker 上，kernel 间隙所剩的比例
  rank_sync_s: Worker 每层等待最慢的 attention DP rank 的时间
  nic_sync_s: 这些 rank 跨节点时每层多等的时间
  rank_wait_s: 一步中等待最慢的 attention DP rank 的总时间
  dispatches_to_deepgemm: All-to-all 之后专家用 DeepGEMM 计算时为 1
  grouped_efficiency: All-to-all 之后分组 GEMM 达到的峰值比例
  overlapped_chunks: 完整 chunk 的耗时，以满流水线的一步为单位
  overlapped_share: 一条 prompt 的各 chunk 依次流过各级时被重叠掉的时间比例
  to_decode_s: 首 token 时延中除 prefill 和排队以外的部分
  handover_overhead: 把请求交给 decode worker 的固定耗时
  handover_steps: 交接后的请求发出首 token 之前经过的 decode 步数
  intake_s: 一个 decode worker 接收两个请求的最短间隔
  burstiness: Prefill 排队时间是随机到达时的几倍
  idle_prefill_s: 空闲 worker 上一条 prompt 的 prefill 时间
  prompts_per_batch: 一个 prefill worker 满批次中的 prompt 数
  full_batch_s: 一个满批次的 prefill 时间
  per_prompt_s: 满载的 prefill worker 处理每条 prompt 的时间
  per_batch_s: Prefill 中不随批次增大而变长的部分
  send_s: 一张 prefill GPU 发送其那部分 prompt 缓存的时间
  receive_s: 一张 decode GPU 接收其那部分 prompt 缓存的时间
  prefill_capacity: 全部 prefill worker 每秒能处理的 prompt 数
  intake_capacity: 全部 decode worker 每秒能接收的请求数
  first_token_capacity: 每秒最多产生的首 token 数
  first_token_load: 其他客户端占用该容量的比例
  half_load_wait_s: 半载时等待 prefill worker 的时间
  load_wait_s: 当前负载下等待 prefill worker 的时间
  slots_per_worker: 一个 decode worker 能同时运行的请求数
  decode_slots: 全部 decode worker 能同时运行的请求数
  most_running: 没有客户端在等 prefill 时，一个 decode worker 上的请求数
  implied_running: 按假定的单步时间，由 Little 定律得出的一个 decode worker 上的请求数
  batch_feedback: 批次的变化经单步时间反馈回来的比例
  running_per_worker: 一个 decode worker 上运行的请求数
  worker_step_s: Decode worker 的一步
  decoding_s: 请求从首 token 到末 token 的时间
  unqueued_s: 不排队时一个请求的总时间
  rate_with_free_slots: 每个请求都有 decode 空位时的每秒请求数
  steady_rate: 初始突发之后的每秒请求数
  all_waits_s: 由 Little 定律得出的请求排队总时间
  steady_queue_s: 初始突发之后等待 prefill worker 的时间
  steady_slot_wait_s: 初始突发之后等待 decode 空位的时间
  prompts_queued: 首轮中找不到空闲 prefill worker 的 prompt 数
  burst_wait_s: 初始突发中等待 prefill worker 的平均时间
  clients_per_slot: 每个 decode 空位对应的客户端数
  first_slot_wait_s: 初始突发中等待 decode 空位的平均时间
  prefill_queue_s: 整个运行中等待 prefill worker 的平均时间
  run_s: 整个运行的时长
  run_rate: 整个运行的每秒请求数
  pool_runs: 该引擎在该 GPU 上的分离式运行数
  prompt_cache_bytes: 一个 prompt 的缓存和状态，取持有最多的那张 GPU
  transfer_rate: 单张 GPU 在 worker 之间的单向链路带宽
  transfer_s: 把一个 prompt 的缓存送到 decode worker 的时间
  prefill_gpus: 一个 prefill worker 的 GPU 数
  prefill_workers: Prefill worker 数
  decode_workers: Decode worker 数
  gpus_used: 所有 worker 的 GPU 总数
  prefill_tp: prefill worker 的注意力 TP
  prefill_dp: prefill worker 的注意力 DP
  prefill_ep: prefill worker 的 EP
  prefill_dcp: prefill worker 的 DCP
  prefill_pp: prefill worker 的流水级数
  worker_requests: Decode worker 一步中的请求数
  api_price_per_request: API 对平均请求的收费
  cost_per_month: 全部 GPU 一个月的租金
  hours_per_month: 平均每月的小时数
  requests_per_month: 按平均速率计的每月请求数
