error:
  job:
    both: "{first} と {second} はどちらもジョブの長さを表します。どちらか一方を指定してください"
    no_size: "{flag} はジョブ全体についての指定です。{sizes} も指定してください"
    or: " または "
    too_many: "among の GPU が {limit} 種類を超えています"
cli:
  job:
    among: "比較する他の GPU。それぞれ 1〜4,096 基を試します。--deadline があれば、既定は現行のデータセンター GPU です。"
    rentals: "GPU ごとの最良の構成です。--json にはすべての台数があります。* は参考価格です。--global-batch を指定しない限り、GPU が多いほどバッチは大きくなります。"
