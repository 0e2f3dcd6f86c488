error:
  pasted:
    too_long: "テキストが上限の {limit} MB を超えています。コマンドだけ、または起動が終わるまでのログだけを貼り付けてください"
    too_many: "テキストが起動するサーバーが {limit} 台を超えています。コマンドを減らしてください"
    too_many_words: "コマンドが {limit} 語を超えています。コマンドだけを貼り付けてください"
    expands: "テキストの変数を展開すると {limit} 文字を超えます。コマンドだけを貼り付けてください"
    value: "{flag} には{wanted}が必要です"
    cannot_change: "{name} のこの値はコマンドに書き込めません"
    not_scored: "容量の表に {names} の列がないため、このログは採点しません。rooflab diagnose で読み込んでください"
    no_figures: "このログにはメモリの数値がありません。rooflab diagnose で読み込んでください"
    wanted:
      any: "値"
      switch: "値なし、true、false のいずれか"
      word: "選択肢のいずれかの名前"
      fraction: "正で 1 以下の数"
      number: "負でない数"
      count: "エンジンが拒否する接尾辞のない {low} 以上の整数"
