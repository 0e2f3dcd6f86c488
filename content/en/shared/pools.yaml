input:
  prefill_workers: Prefill workers
  decode_workers: Decode workers
  prefill_layout: Prefill layout
  request_rate_cap: Request rate cap
help:
  prefill_workers: Workers that only prefill. Each has the prefill layout, and takes a chunk per step.
  decode_workers: Workers that only decode. The layout and max running requests are those of one such worker.
  prefill_layout: A prefill worker's layout. The default is that of a decode worker.
  request_rate_cap: The most requests per second that the clients send to disaggregated workers. 0 is no cap.
figure:
  latency_s: Time to last token
  handover_s: Handover
  slot_wait_s: Wait for a decode slot
  requests_per_s: Requests/s
  prefill_load: Prefill capacity used
finding:
  prefill_worker_unfit: A prefill worker cannot hold the model, a chunk and one prompt.
  decode_worker_unfit: A decode worker cannot hold the model and one request.
  limit_prefill: The prefill workers limit throughput, so more clients would only queue.
  limit_intake: The decode workers take in requests as fast as they can, so more clients would only queue.
  limit_decode_slots: The decode workers are full, so requests wait for a slot before their first token.
  limit_rate_cap: The request rate cap limits throughput.
choice:
  prefill_layout:
    same: As for decode
blank:
  request_rate_cap: No cap
