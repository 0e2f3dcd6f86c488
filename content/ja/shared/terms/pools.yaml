term:
  only_prefills: Prefill ワーカーなら 1
  worker_gap_share: Decode ワーカーに残るカーネル間ギャップの割合
  rank_sync_s: ワーカーが各層で最も遅い Attention DP ランクを待つ時間
  nic_sync_s: それらのランクがノードをまたぐときの各層の追加待ち時間
  rank_wait_s: 1 ステップで最も遅い Attention DP ランクを待つ時間の合計
  dispatches_to_deepgemm: All-to-all の後にエキスパートを DeepGEMM で計算するなら 1
  grouped_efficiency: All-to-all の後にグループ GEMM が達するピーク比
  overlapped_chunks: フルチャンクの所要時間（満杯のパイプラインの 1 ステップ単位）
  overlapped_share: プロンプトのチャンクが続けて各ステージを流れることで隠れる時間の割合
  to_decode_s: 最初のトークンまでの時間のうち、Prefill と待ち行列を除く部分
  handover_overhead: リクエストを Decode ワーカーに引き継ぐ固定時間
  handover_steps: 引き継がれたリクエストが最初のトークンを返すまでの Decode ステップ数
  intake_s: Decode ワーカーが 2 つのリクエストを受け入れる最短の間隔
  burstiness: Prefill の待ち時間がランダム到着の場合の何倍か
  idle_prefill_s: 空いているワーカーでプロンプト 1 件を Prefill する時間
  prompts_per_batch: Prefill ワーカー 1 つの満杯のバッチに入るプロンプト数
  full_batch_s: 満杯のバッチを Prefill する時間
  per_prompt_s: 満負荷の Prefill ワーカーがプロンプト 1 件にかける時間
  per_batch_s: Prefill のうち、バッチを大きくしても延びない部分
  send_s: Prefill の GPU がプロンプトのキャッシュの担当分を送る時間
  receive_s: Decode の GPU がプロンプトのキャッシュの担当分を受け取る時間
  prefill_capacity: Prefill ワーカー全体が毎秒処理できるプロンプト数
  intake_capacity: Decode ワーカー全体が毎秒受け入れられるリクエスト数
  first_token_capacity: 毎秒返せる最初のトークンの上限
  first_token_load: その容量のうち他のクライアントが使う割合
  half_load_wait_s: 負荷 50% での Prefill ワーカーの待ち時間
  load_wait_s: この負荷での Prefill ワーカーの待ち時間
  slots_per_worker: Decode ワーカー 1 つが同時に実行できるリクエスト数
  decode_slots: Decode ワーカー全体が同時に実行できるリクエスト数
  most_running: Prefill を待つクライアントがいない場合の Decode ワーカー 1 つのリクエスト数
  implied_running: 仮のステップ時間からリトルの法則で求めた Decode ワーカー 1 つのリクエスト数
  batch_feedback: バッチの変化のうち、ステップ時間を通じて戻ってくる割合
  running_per_worker: Decode ワーカー 1 つで実行中のリクエスト数
  worker_step_s: Decode ワーカーの 1 ステップ
  decoding_s: リクエストの最初のトークンから最後のトークンまでの時間
  unqueued_s: 待ちがない場合のリクエスト全体の時間
  rate_with_free_slots: すべてに Decode の空きがある場合の毎秒リクエスト数
  steady_rate: 最初のバーストの後の毎秒リクエスト数
  all_waits_s: リトルの法則によるリクエストの待ち時間の合計
  steady_queue_s: 最初のバーストの後の Prefill ワーカーの待ち時間
  steady_slot_wait_s: 最初のバーストの後の Decode の空き待ち時間
  prompts_queued: 最初のプロンプトのうち、空いている Prefill ワーカーがないものの数
  burst_wait_s: 最初のバーストでの Prefill ワーカーの平均待ち時間
  clients_per_slot: Decode の枠 1 つあたりのクライアント数
  first_slot_wait_s: 最初のバーストでの Decode の平均空き待ち時間
  prefill_queue_s: 実行全体での Prefill ワーカーの平均待ち時間
  run_s: 実行全体の長さ
  run_rate: 実行全体の毎秒リクエスト数
  pool_runs: この GPU でのこのエンジンの分離構成の実行数
  prompt_cache_bytes: "1 プロンプトのキャッシュと状態（最も多く持つ GPU での量）"
  transfer_rate: "ワーカー間の 1 GPU のリンク（片方向）"
  transfer_s: "プロンプトのキャッシュを Decode ワーカーに送る時間"
  prefill_gpus: "Prefill ワーカーの GPU 数"
  prefill_workers: "Prefill ワーカー数"
  decode_workers: "Decode ワーカー数"
  gpus_used: "全ワーカーの GPU 数"
  prefill_tp: "Prefill ワーカーの Attention TP"
  prefill_dp: "Prefill ワーカーの Attention DP"
  prefill_ep: "Prefill ワーカーの EP"
  prefill_dcp: "Prefill ワーカーの DCP"
  prefill_pp: "Prefill ワーカーのパイプラインステージ数"
  worker_requests: Decode ワーカーの 1 ステップに入るリクエスト数
  api_price_per_request: 平均的なリクエストに対する API の料金
  cost_per_month: 全 GPU の 1 か月のレンタル費用
  hours_per_month: 平均的な 1 か月の時間数
  requests_per_month: 平均レートでの 1 か月のリクエスト数
