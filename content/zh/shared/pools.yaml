input:
  prefill_workers: Prefill worker 数
  decode_workers: Decode worker 数
  prefill_layout: Prefill 并行方式
  request_rate_cap: 请求速率上限
help:
  prefill_workers: 只做 prefill 的 worker。每个采用 prefill 并行方式，每步处理一个 chunk。
  decode_workers: 只做 decode 的 worker。并行方式和最大运行请求数都指其中一个 worker。
  prefill_layout: 一个 prefill worker 的并行方式。默认与 decode worker 相同。
  request_rate_cap: 客户端每秒最多向分离式 worker 发送的请求数。0 为不限。
figure:
  latency_s: 末 token 时延
  handover_s: 交接
  slot_wait_s: 等待 decode 空位
  requests_per_s: 每秒请求数
  prefill_load: Prefill 容量占用
finding:
  prefill_worker_unfit: 一个 prefill worker 放不下模型、一个 chunk 和一条 prompt。
  decode_worker_unfit: 一个 decode worker 放不下模型和一个请求。
  limit_prefill: 吞吐受限于 prefill worker，再加客户端只会排队。
  limit_intake: Decode worker 接收请求的速度已到上限，再加客户端只会排队。
  limit_decode_slots: Decode worker 已满，请求要等到空位才能拿到首 token。
  limit_rate_cap: 吞吐受限于请求速率上限。
choice:
  prefill_layout:
    same: 与 decode 相同
blank:
  request_rate_cap: 不限
