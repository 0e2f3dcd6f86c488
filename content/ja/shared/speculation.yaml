input:
  drafter: "ドラフター"
  spec_tokens: "ドラフト数/ステップ"
  acceptance: "受理率"
  accept_length: "受理長"
  draft_layers: "ドラフターの層数"
  draft_hidden: "ドラフターの隠れ次元"
  spec_state: "ドラフトの状態"
help:
  drafter: "投機的デコードで次のトークンを推測する仕組み。"
  spec_tokens: "1 ステップで各シーケンスにドラフトするトークン数。"
  acceptance: "それ以前のドラフトが受理されたときに、次のドラフトが受理される確率。既定値は一例です。"
  accept_length: "1 ステップで出力される平均トークン数（モデル自身の分を含む）。0 なら受理率から求めます。"
  draft_layers: "0 の場合、EAGLE-3 は 1、ドラフトモデルは 16、ブロックドラフターは 5 です。"
  draft_hidden: "0 はモデルと同じ値です。ドラフトモデルでは最大 2,048 です。"
  spec_state: "再帰層がドラフトごとの状態を保持するか、受理された分を再実行するか。"
blank:
  accept_length: "受理率から算出"
  draft_layers: "標準"
  draft_hidden: "標準"
choice:
  drafter:
    none: "なし"
    mtp: "MTP"
    eagle3: "EAGLE-3"
    draft_model: "ドラフトモデル"
    block: "ブロックドラフター"
  spec_state:
    keep: "すべて保持"
    replay: "再実行"
no_effect:
  spec_tokens: "ドラフターが必要です。"
  acceptance: "ドラフターがあり、受理長が未指定である必要があります。"
  accept_length: "ドラフターが必要です。"
  draft_layers: "MTP 以外のドラフターが必要です。"
  draft_hidden: "MTP 以外のドラフターが必要です。"
  spec_state: "ドラフターと再帰層が必要です。"
figure:
  draft_s: "ドラフト"
  verify_s: "検証"
  commit_s: "確定"
  accept_length: "受理長"
finding:
  accept_length_range: "accept_length {given} は実現できません。spec_tokens が {drafts} のとき、1 ステップの出力は 1〜{most} トークンです。"
  no_drafter: "ドラフターが未選択のため、投機的デコードの設定は効果がありません。"
  spec_running_limit: "このエンジンは既定で、投機的デコード時に最大 {most} リクエストしか実行しません。数値はこの上限を引き上げたと仮定しています。"
