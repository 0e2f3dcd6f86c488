command:
  diagnose: デプロイのコマンド、ログ、結果から、何を変えるべきかを示します。
cli:
  diagnosis:
    link: "サイト: {link}"
    help:
      text: テキストで与える起動コマンドやログです。実行されることはありません。FILE を - にすると標準入力から読みます。
      model: ファイルが同梱のモデルを示していない場合のモデルです。
      hw: ログやトレースが示していない場合の GPU またはデバイスです。
      topology: GPU の接続方法です。既定はその GPU の一般的なものです。
      engine: ファイルが示していない場合のエンジンです。
      layout: ファイルが示していない場合の、レプリカ 1 つのレイアウトです。
      isl: リクエストのプロンプトのトークン数です。既定はベンチマークの値で、なければ仮定します。
      osl: その出力トークン数です。
      concurrency: 全レプリカで同時に処理中のリクエスト数です。
      gpus: llama.cpp 用で、カードの枚数です。
      memory: llama.cpp 用で、各カードまたはユニファイドメモリの GiB 数です。
      ram: llama.cpp 用で、RAM の GiB 数です。
      ram_bandwidth: llama.cpp 用で、RAM の GB/s です。
error:
  diagnosis:
    nothing: 起動コマンド、起動ログ、ベンチマーク結果、トレース、nccl-tests のログのいずれかを指定してください
    unknown: "{name}: rooflab が知っている起動コマンド、起動ログ、ベンチマーク結果、プロファイラのファイル、nccl-tests のログのどれでもありません"
    too_many: ファイルが {limit} 個を超えています。減らしてください
