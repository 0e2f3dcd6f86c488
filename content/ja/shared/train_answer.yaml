train_answer:
  automatic: "自動"
  cannot_run: "実行不可"
  rate: "{rate} tok/s/GPU"
  of_peak: "Dense ピーク {peak} 比。因果的 Attention。再計算は除く"
  fitted: "予測：カーネル効率、オーバーラップ、ホスト待ちを、カーネルの実測値と公表された学習結果にフィットしています。"
  variant: "500 W 版"
  may_exceed: "{why}誤差が区間を超えることがあります。"
  on_gpus: "{layout}（{gpus} 基）"
