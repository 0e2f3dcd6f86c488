auto:
  layout: "{layout}（{gpus} GPU）"
  moved: 現在の設定に合わせて、自動選択が {before} から {after} に変わりました。
  unfit: "この設定では、{model} は {layout} で {gpus}\u00a0×\u00a0{gpu} に収まりません。"
  none_fits: "この設定では、{model} はエンジンで実行できる自動選択のどのレイアウトでも {gpu} に収まりません。"
  hypothetical: 以下の数値は、収まると仮定したものです。
  queues: "{layout}、一部は待機"
  use: 自動（{layout}）にする
  model_limit: "{context}（モデル自体の上限は {most}）"
cli:
  blocks: ブロック（集合通信を除く）
  model_limit: モデル自体の上限
  auto:
    chose: "自動選択は {layout} です。収まる最少の GPU で最速のレイアウトです。"
    holds_most: "{clients} クライアントすべてを同時に収容できるレイアウトはありません。自動選択は、最も多く収容する {layout} です。"
    unfit: "{layout} ではメモリに収まりません。数値は収まると仮定したものです。"
    rejects: 一部のリクエストは {layout} ではメモリに収まらず、数値には含まれません。
    not_as_run: 推定の設定は {layout} ではメモリに収まらないため、トレースした実行の設定ではありません。
    none_fits: エンジンで実行できる自動選択のどのレイアウトでもメモリに収まりません。数値は最も近い {layout} のもので、収まると仮定しています。
  speculate: "投機的 Decode：バッチ {batch}、コンテキスト {context}、{drafter} が {spec_tokens} トークン先までドラフト"
command:
  speculate: 投機的 Decode の 1 ステップを見積もり、通常の Decode と比較します。
