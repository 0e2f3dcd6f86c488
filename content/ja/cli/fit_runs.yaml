cli:
  fit_runs:
    runs: このファイルのサービング実測に合わせて較正します。check が読める表やベンチマーク結果を指定できます。複数のファイルを続けられます。
    title: "{gpu} 上の {engine}（実測 {runs} 件）"
    run: 実測
    in_force: "較正済み：{gpu} 上の {engine} の予測時間は、お手元の実測 {runs} 件で補正されています。"
    one_run: "{gpu} 上の {engine} は実測が 1 件のため、補正を検証できません。負荷の異なる 3 件があれば十分です。"
    no_gain: "{gpu} 上の {engine} では、除外した実測の {figure} 誤差が補正で {before} から {after} に悪化します。{figure} には既定値のほうが適している可能性があります。"
    at_bound: "{gpu} 上の {engine} では、補正「{correction}」が限界値の {limit} に達しました。実測と推定の差は補正では説明できません。実測のモデル、並列構成、形式を確認し、サーバーの処理能力を超えた実測は除いてください。"
    warning: "警告：{text}"
    far_off: "{gpu} 上の {engine} の TPOT は推定値の {ratio} 倍です。補正を使う前に、実測のモデル、並列構成、形式を確認してください。"
    written: "{files} に書き込みました。補正を使うには、コマンドに --specs {out} を付けてください。"
    not_written: 何も書き込んでいません。--out DIR を付けると、--specs DIR 用に補正を保存します。
    on_site: "サイトで補正を使うには、index.html?{query} を開いてください"
error:
  fit_runs:
    none: "{file} には較正に使えるサービング実測がありません。{line} 行目：{why}"
    other_format: "形式が {format} です。フィットできるのは serving と serving_disaggregated だけです"
    no_tpot: TPOT の実測値がありません
    beats_ideal: TPOT が理想値を下回っています。モデル、GPU、並列構成、形式のいずれかが記載と異なります
    too_many: "較正に使える実測は {limit} 件までです"
    not_paths: runs にはファイルのパス、または 1 つ以上のパスのリストを指定してください
    with_only: "--only は同梱の較正を再フィットするもので、--runs とは併用できません"
    needs_runs: "{flags} は --runs FILE と一緒にのみ使えます"
    unnamed: "{file} に合わせて較正するには、その前に --runs を付けてください"
