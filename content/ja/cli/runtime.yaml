cli:
  runtime:
    downloading: "ブラウザー用の Python を {folder} にダウンロードしています（初回のみ）"
    failed: "ブラウザー用の Python を取得できません。チェックアウトでの初回ビルドではダウンロードするため、pip と、PyPI および npm への接続が必要です。ビルド済みの wheel には同梱されています。原因："
    unusable_cache: "{folder} でブラウザー用の Python を準備できません：{cause}。XDG_CACHE_HOME に別のフォルダーを指定してください"
    damaged: "{path} が壊れています。rooflab を再インストールしてください"
