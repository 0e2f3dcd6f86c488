calibration:
  button: 自分の実測で較正
  label: 較正済み
  in_force: "{gpu} 上の {engine} は、お手元の実測 {runs} 件で較正されています。"
  marked: これによって変わる予測値には {mark} が付き、予測時間のグラフも連動します。
  elsewhere: ほかの GPU とエンジンは既定値のままです。
  at_limit: 限界値に達した補正があります。実測を確認するまで、これらの値は信用しないでください。
  switch: "{gpu} 上の {engine} に切り替え"
  show: 補正係数
  undo: 元に戻す
  correction: 補正項目
  factor: 既定の時間に対する係数
  factors:
    decode: Decode ステップ内のカーネル
    prefill: Prefill ステップ内のカーネル
    collectives: 集合通信
    fixed: カーネルとステップごとの固定時間
    host: CUDA graph 外での起動
    front_end: リクエストごとのフロントエンド
  unreadable: GPU、エンジン、実測の件数、{low} から {high} の係数 6 個の順に書いてください
