python:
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
