term:
  only_prefills: 1 for a prefill worker
  worker_gap_share: The share of the gaps between kernels that remains on a decode worker
  rank_sync_s: A worker's wait in each layer for its slowest attention-DP rank
  nic_sync_s: The further wait in each layer when those ranks span nodes
  rank_wait_s: A step's waits for the slowest attention-DP rank
  dispatches_to_deepgemm: 1 if experts run on DeepGEMM after an all-to-all
  grouped_efficiency: Share of the peak that a grouped GEMM reaches after an all-to-all
  overlapped_chunks: Full chunks, in units of one step of a full pipeline
  overlapped_share: Share of a prompt's steps that is hidden as its chunks follow each other through the stages
  to_decode_s: Time to the first token, apart from prefill and the queues
  handover_overhead: Fixed time to hand a request to a decode worker
  handover_steps: Decode steps that pass before a handed-over request sends its first token
  intake_s: The least time between two requests that a decode worker takes in
  burstiness: How much longer the prefill queue is than with random arrivals
  idle_prefill_s: Time to prefill one prompt on an idle worker
  prompts_per_batch: Prompts in a full batch of one prefill worker
  full_batch_s: Time to prefill a full batch
  per_prompt_s: A busy prefill worker's time for each prompt
  per_batch_s: The part of a prefill that a larger batch does not lengthen
  send_s: Time for a prefill GPU to send its part of a prompt's cache
  receive_s: Time for a decode GPU to receive its part of a prompt's cache
  prefill_capacity: Prompts per second that all the prefill workers can take
  intake_capacity: Requests per second that all the decode workers can take in
  first_token_capacity: The most first tokens per second
  first_token_load: Share of that capacity which other clients use
  half_load_wait_s: The wait for a prefill worker at half load
  load_wait_s: The wait for a prefill worker at this load
  slots_per_worker: Requests that one decode worker can run
  decode_slots: Requests that all the decode workers can run
  most_running: A decode worker's requests if no client waited for a prefill
  implied_running: A decode worker's requests by Little's law, at a guessed step time
  batch_feedback: How much of a change in the batch comes back through the step time
  running_per_worker: Requests running on one decode worker
  worker_step_s: A decode worker's step
  decoding_s: Time from a request's first token to its last
  unqueued_s: A request's whole time without any queue
  rate_with_free_slots: Requests per second if each finds a decode slot
  steady_rate: Requests per second after the initial burst
  all_waits_s: A request's time in queues, by Little's law
  steady_queue_s: The wait for a prefill worker after the initial burst
  steady_slot_wait_s: The wait for a decode slot after the initial burst
  prompts_queued: First prompts that find no idle prefill worker
  burst_wait_s: The mean wait for a prefill worker in the initial burst
  clients_per_slot: Clients for each decode slot
  first_slot_wait_s: The mean wait for a decode slot in the initial burst
  prefill_queue_s: The mean wait for a prefill worker over the run
  run_s: Length of the whole run
  run_rate: Requests per second over the whole run
  pool_runs: Disaggregated runs of this engine on this GPU
  prompt_cache_bytes: One prompt's cache and state, on the GPU that holds the most of it
  transfer_rate: One GPU's link between workers, one way
  transfer_s: Time to send a prompt's cache to its decode worker
  prefill_gpus: GPUs of a prefill worker
  prefill_workers: Prefill workers
  decode_workers: Decode workers
  gpus_used: GPUs in all the workers
  prefill_tp: A prefill worker's attention TP
  prefill_dp: A prefill worker's attention DP
  prefill_ep: A prefill worker's EP
  prefill_dcp: A prefill worker's DCP
  prefill_pp: A prefill worker's pipeline stages
  worker_requests: Requests in a decode worker's step
  api_price_per_request: An API's price for the mean request
  cost_per_month: The rent of all the GPUs for a month
  hours_per_month: The hours in an average month
  requests_per_month: The requests in a month at the mean rate
