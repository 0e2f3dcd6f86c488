input:
  min_speed: "目標（トークン/s）"
  max_ttft: "TTFT 上限（s）"
help:
  min_speed: "各ユーザーに必要な毎秒トークン数。0 は目標なしです。"
  max_ttft: "初回トークンまでの時間の上限（秒）。デプロイ計画では平均、フリートではパーセンタイルの値です。既定は 2 秒で、長いプロンプトでは 8K トークンごとに 1 秒です。0 は制限なしです。"
blank:
  max_ttft: "自動"
plan:
  price_list: "価格表"
  example_prices: "参考価格"
  link_prices: "このリンクの価格"
  launch:
    both: "{engine} 用の 1 レプリカです。エンジンのフラグから作成したもので、実行はしていません。"
    prefill: "{engine} 用の Prefill ワーカーです。"
    decode: "{engine} 用の Decode ワーカーです。"
  copy: "コピー"
  unknown: "不明"
  ttft_limit: "上限 {value}"
  no_limit: "制限なし"
