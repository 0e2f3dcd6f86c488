cli:
  team_runs:
    measurements: "このフォルダーの測定値をサイトに載せます。check が読めるファイルなら何でも置けます。"
    anonymize: "条件と数値だけを残します。"
    added: "サイトに載せた自分の測定点：{count} 件。"
    passed_over: "スキップ：{why}"
    left_out: "{path}：{count} 行を除外しました。{line} 行目：{why}"
    unmeasured: 0 より大きい測定値がありません
error:
  team_runs:
    no_folder: "--measurements：{path} はフォルダーではありません"
    needs_folder: "{flags} は --measurements DIR と一緒にのみ使えます"
    nothing: "{path} には check が読める測定値がありません。"
    too_many_files: "{path} のファイルが {limit} 個を超えています"
    too_many: "{path} の測定点が {limit} 個を超えています"
    conditions: "`hw: H200` のような行で書いてください。`files:` の下では、パターンごとに同様の行を書きます"
    use_conditions: "フォルダー内の conditions.yaml で、ファイルごとに条件を指定できます。"
