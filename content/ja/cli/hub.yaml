hub:
  failed: "{name} は同梱されておらず、Hugging Face からも読み込めませんでした：{cause}。"
  nearest: "同梱モデルで近い名前：{names}"
  none_near: "同梱モデルは `rooflab list` で確認できます。config.json も指定できます"
  sidecar_unknown: hf_quant_config.json の有無を Hugging Face に確認できませんでした。チェックポイントにこのファイルがある場合、形式がここに示すものと異なることがあります。
  cause:
    gated: 承認制のリポジトリです。そのページで規約に同意してから、`hf auth login` を実行するか HF_TOKEN を設定してください
    missing: リポジトリが存在しないか、非公開のため `hf auth login` か HF_TOKEN が必要です
    no_revision: リポジトリにそのリビジョンがありません
    no_config: リポジトリに config.json がありません。GGUF ファイルのリポジトリなら、そのファイルか元のモデルを指定してください
    offline: キャッシュになく、HF_HUB_OFFLINE によりリクエストが禁止されています
    bad_name: リポジトリの名前として無効です
    status: サーバーがステータス {status} を返しました
    timeout: サーバーが時間内に応答しませんでした（秒数は HF_HUB_ETAG_TIMEOUT で設定できます）
    other: リクエストに失敗しました（{error}）
    too_large: config.json が {limit} を超えています
