python:
  one_spec: "仕様 1 つ、config.json 1 つ（hf_quant_config.json があれば一緒に）、または 1 つの GGUF モデルの全パートを指定してください。"
  other_spec: "サイトで使えるのはモデル、GPU、価格の仕様です。この仕様の種類は「{kind}」なので、コマンドラインでそのフォルダーを --specs に指定してください。"
  progress: 進行状況
  downloading: Python を読み込んでいます…
  running: Python を実行しています…
  cancel: キャンセル
  failed: "このブラウザーでは Python を実行できませんでした。代わりに次のコマンドを実行してください。"
  cause: "原因：{cause}"
  not_loaded: "{file} を読み込めませんでした"
  no_worker: ワーカーの起動が許可されませんでした
  too_large: ブラウザーで一度に開けるのは {limit} までです。それ以上はコマンドラインを使ってください。
  unreadable: ブラウザーは {file} を読み込めません。フォルダーの場合は、中のファイルを選んでください。
