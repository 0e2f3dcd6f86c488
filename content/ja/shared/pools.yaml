input:
  prefill_workers: Prefill ワーカー数
  decode_workers: Decode ワーカー数
  prefill_layout: Prefill のレイアウト
  request_rate_cap: リクエストレート上限
help:
  prefill_workers: Prefill だけを行うワーカー。それぞれ Prefill のレイアウトを持ち、1 ステップに 1 チャンクを処理します。
  decode_workers: Decode だけを行うワーカー。レイアウトと最大同時リクエスト数は、このワーカー 1 つのものです。
  prefill_layout: Prefill ワーカー 1 つのレイアウト。既定は Decode ワーカーと同じです。
  request_rate_cap: クライアントが分離構成のワーカーに送る毎秒のリクエスト数の上限。0 は無制限です。
figure:
  latency_s: 最終トークンまでの時間
  handover_s: 引き継ぎ
  slot_wait_s: Decode の空き待ち
  requests_per_s: リクエスト/s
  prefill_load: Prefill 容量の使用率
finding:
  prefill_worker_unfit: Prefill ワーカーに、モデル、1 チャンク、プロンプト 1 件が収まりません。
  decode_worker_unfit: Decode ワーカーに、モデルとリクエスト 1 件が収まりません。
  limit_prefill: Prefill ワーカーがスループットを制限しており、クライアントを増やしても待ちが増えるだけです。
  limit_intake: Decode ワーカーがリクエストを受け入れる速さが上限に達しており、クライアントを増やしても待ちが増えるだけです。
  limit_decode_slots: Decode ワーカーが満杯のため、リクエストは最初のトークンの前に空きを待ちます。
  limit_rate_cap: リクエストレート上限がスループットを制限しています。
choice:
  prefill_layout:
    same: Decode と同じ
blank:
  request_rate_cap: 上限なし
