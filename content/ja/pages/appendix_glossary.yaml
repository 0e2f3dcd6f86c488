appendix_glossary:
  title: "用語集"
  intro: "このサイトでの専門用語の意味です。どのページでも、薄い破線の付いた用語から定義を開けます。"
  all: "すべての用語 →"
input:
  tour: "ツアーのステップ"
glossary:
  roofline:
    name: "ルーフライン"
    words: "ルーフライン"
    text: "演算強度ごとに GPU が達成できる最大の FLOP/s を示すグラフです。ピーク FLOP/s と「メモリ帯域幅 × 演算強度」の小さいほうになります。"
  intensity:
    name: "演算強度"
    words: "演算強度"
    text: "カーネルが GPU メモリを 1 バイト読み書きするごとに行う FLOPs です。"
  ridge:
    name: "リッジ点"
    words: "リッジ点"
    text: "ルーフラインの 2 つのルーフが交わる演算強度で、ピーク FLOP/s をメモリ帯域幅で割った値です。これより下ではメモリが、上では演算が律速します。"
  memory_bound:
    name: "メモリ律速"
    words: "メモリ律速"
    text: "演算よりデータの転送に時間がかかる状態です。帯域幅を増やすかバイト数を減らすと速くなり、FLOP/s を増やしても速くなりません。"
  compute_bound:
    name: "演算律速"
    words: "演算律速"
    text: "データの転送より演算に時間がかかる状態です。FLOP/s を増やすと速くなり、帯域幅を増やしても速くなりません。"
  flop:
    name: "FLOP"
    words: "FLOP/s|FLOP"
    text: "浮動小数点演算 1 回です。積和は 2 回と数えます。FLOPs は回数、FLOP/s は速度です。"
  hbm:
    name: "HBM（広帯域メモリ）"
    words: "HBM"
    text: "GPU のダイの隣にあるメモリで、重みと KV キャッシュを保持します。ここでは、HBM を持たないカードの GDDR メモリも含めてこう呼びます。"
  kernel:
    name: "カーネル"
    words: "カーネル"
    text: "行列積や正規化など、GPU 上で起動される 1 つの関数です。1 ステップで数百〜数千個が実行されます。"
  gemm:
    name: "GEMM"
    words: "GEMM|行列積"
    text: "行列の乗算です。M × K の行列と K × N の行列の積には 2MKN FLOPs かかります。"
  cuda_graph:
    name: "CUDA グラフ"
    words: "CUDA グラフ|グラフのパディング"
    text: "カーネルの列を記録し、1 回の起動で再生して CPU 時間を節約する仕組みです。エンジンはいくつかのバッチサイズで記録し、バッチを次のサイズまでパディングします。"
  prefill:
    name: "Prefill"
    words: "Prefill"
    text: "プロンプトを読むフェーズです。そのトークンがまとめてモデルを通り、KV キャッシュを埋めて、最初の出力トークンを生成します。"
  decode:
    name: "Decode"
    words: "Decode"
    text: "応答を生成するフェーズです。投機的デコードなしでは、1 ステップでバッチ内の各シーケンスに新しいトークンを 1 つ生成します。"
  chunked_prefill:
    name: "チャンク化 Prefill"
    words: "チャンク化 Prefill"
    text: "長いプロンプトを、一定のトークン予算ごとに分けて Prefill することです。アクティベーションのメモリを抑え、チャンクと同時に、またはその合間に Decode ステップを実行できます。"
  batch:
    name: "バッチ"
    words: "バッチ"
    text: "1 ステップでまとめて処理され、重みの読み出しを共有するシーケンスの集まりです。推論では、ここではデプロイ全体で数えます。"
  continuous_batching:
    name: "連続バッチ"
    words: "連続バッチ"
    text: "ステップごとにリクエストがバッチに出入りするスケジューリングです。最も長いリクエストの終了を待つ必要がありません。"
  concurrency:
    name: "同時実行数"
    words: "同時実行数"
    text: "処理中のリクエストの数です。閉ループのベンチマークでは、各クライアントは前のリクエストが終わるとすぐに次を送ります。"
  ttft:
    name: "TTFT（初回トークンまでの時間）"
    words: "TTFT|初回トークンまでの時間"
    text: "リクエストを送ってから最初の出力トークンを受け取るまでの時間で、キュー待ちと Prefill の合計です。"
  tpot:
    name: "TPOT（出力トークンあたりの時間）"
    words: "TPOT|出力トークンあたりの時間"
    text: "最初のトークン以降の、出力トークンの平均間隔です。その逆数が、1 人のユーザーから見た毎秒のトークン数です。"
  lengths:
    name: "ISL と OSL"
    words: "ISL|OSL"
    text: "入力シーケンス長と出力シーケンス長、つまりリクエストのプロンプトと応答のトークン数です。"
  disaggregation:
    name: "PD 分離"
    words: "PD 分離"
    text: "Prefill と Decode を別々の GPU で実行し、各リクエストの KV キャッシュを前者から後者へ送る方式です。プロンプトが Decode ステップを止めることがなくなります。"
  speculation:
    name: "投機的デコード"
    words: "投機的デコード"
    text: "軽量なドラフターが複数のトークンを提案し、モデルが 1 ステップでまとめて検証します。厳密に検証すれば、出力の分布は変わりません。"
  mtp:
    name: "MTP（マルチトークン予測）"
    words: "MTP|マルチトークン予測"
    text: "次のトークンよりさらに先を予測するよう学習した追加の層です。サービングでは、投機的デコードのドラフターとして使えます。"
  kv_cache:
    name: "KV キャッシュ"
    words: "KV キャッシュ|KV"
    text: "Attention が計算し直さずに済むよう保持しておく、過去の全トークンのキーと値です。フル Attention ではコンテキストとともに増え、Decode の各ステップでそのすべてを読みます。"
  paged_kv:
    name: "ページ方式の KV キャッシュ"
    words: "ページ方式|PagedAttention"
    text: "KV キャッシュを、必要に応じて割り当てる固定サイズのブロックで保持する方式です。シーケンスごとの無駄は、最大でも最後のブロックの一部です。"
  prefix_caching:
    name: "プレフィックスキャッシュ"
    words: "プレフィックスキャッシュ"
    text: "以前のプロンプトの KV キャッシュを保持し、同じトークン列で始まるリクエストでは残りだけを Prefill する仕組みです。"
  gqa:
    name: "GQA（グループ化クエリ Attention）"
    words: "GQA|KV ヘッド"
    text: "複数のクエリヘッドが、キーヘッドと値ヘッドを 1 つずつ共有する Attention です。KV キャッシュは、この KV ヘッドの数に比例します。"
  mla:
    name: "MLA（マルチヘッド潜在 Attention）"
    words: "MLA|潜在 Attention"
    text: "各ヘッドのキーと値の代わりに、全ヘッドで共有する小さい潜在ベクトルをトークンごとに 1 本キャッシュする Attention です。テンソル並列では、このキャッシュをヘッド単位に分割できません。"
  window:
    name: "スライディングウィンドウ"
    words: "スライディングウィンドウ"
    text: "直近の一定数のトークンだけを参照する Attention です。その長さを超えると、層のキャッシュと Decode 時間は増えなくなります。"
  sparse_attention:
    name: "スパース Attention"
    words: "スパース Attention|DSA"
    text: "インデクサのスコアの上位 k 個など、過去のトークンの一部だけを選んで参照する Attention です。読むキャッシュは減りますが、残りも保持しておく必要があります。"
  indexer:
    name: "インデクサ"
    words: "インデクサ"
    text: "スパース Attention のために過去のトークンを順位付けする、小さいスコア計算モジュールです。コンテキスト全体を走査するため、そのコストはやはりコンテキストとともに増えます。"
  linear_attention:
    name: "線形 Attention"
    words: "線形 Attention|Gated DeltaNet|Mamba-2"
    text: "Gated DeltaNet や Mamba-2 のように、KV キャッシュの代わりに過去を固定サイズの状態に集約する層です。Decode 時間はコンテキストに依存しません。"
  mlp:
    name: "MLP（多層パーセプトロン）"
    words: "MLP"
    text: "層のフィードフォワード部分です。各トークンをより高次元のベクトルに射影し、活性化関数を適用して、元の次元に戻します。"
  moe:
    name: "MoE（混合エキスパート）"
    words: "MoE|ルーテッドエキスパート"
    text: "エキスパートと呼ばれる多数の MLP を持ち、ルーターがトークンごとに上位 k 個を選ぶ層です。すべてをメモリに保持する必要がありますが、ステップで読むのはトークンが選んだものだけです。"
  shared_expert:
    name: "共有エキスパート"
    words: "共有エキスパート"
    text: "MoE 層で、ルーターが選ぶエキスパートとは別に、全トークンが通る MLP です。"
  active_params:
    name: "アクティブパラメーター"
    words: "アクティブパラメーター"
    text: "1 トークンが使うパラメーターで、ルーティングされないエキスパート以外のすべてです。FLOPs はこれで決まり、メモリは総パラメーター数で決まります。"
  tp:
    name: "TP（テンソル並列）"
    words: "TP|テンソル並列"
    text: "各重み行列を複数の GPU に分割し、Attention の後と MLP の後に部分的な結果を合計する方式です。高速なリンクが必要です。"
  dp:
    name: "DP（データ並列）"
    words: "DP|データ並列"
    text: "GPU または GPU のグループごとに、別々のシーケンスと重みの複製を持たせる方式です。推論のレイアウトでは、複製するのは Attention と Dense の部分だけで、エキスパートは分割したままです。"
  ep:
    name: "EP（エキスパート並列）"
    words: "EP|エキスパート並列"
    text: "エキスパートを別々の GPU に配置する方式です。トークンをエキスパートのある GPU に送り（ディスパッチ）、結果を戻します（コンバイン）。"
  pp:
    name: "PP（パイプライン並列）"
    words: "PP|パイプライン並列"
    text: "連続する層をステージと呼ばれる別々の GPU に配置し、マイクロバッチを順に通す方式です。"
  vpp:
    name: "VPP（仮想パイプライン並列）"
    words: "VPP"
    text: "各パイプラインステージに、離れた層のまとまりを複数割り当てる方式です。バブルはその数で割った大きさになりますが、転送が増えます。"
  cp:
    name: "CP（コンテキスト並列）"
    words: "CP|コンテキスト並列"
    text: "学習シーケンスのトークンを複数の GPU に分割し、Attention に必要なデータを交換する方式です。アクティベーションのメモリを分割できます。"
  dcp:
    name: "DCP（Decode コンテキスト並列）"
    words: "DCP|Decode コンテキスト並列"
    text: "本来は同じ KV キャッシュの複製を持つ TP グループ内の GPU に、各シーケンスのキャッシュをトークン単位で分割する方式です。Attention の部分的な結果は、その後で統合します。"
  fsdp:
    name: "FSDP（完全シャード化データ並列）"
    words: "FSDP|ZeRO-3"
    text: "重み、勾配、オプティマイザの状態をすべて GPU 間で分割するデータ並列です。各層の重みは、使う直前に集めます。"
  collective:
    name: "集合通信"
    words: "集合通信"
    text: "グループの全 GPU が参加するデータ交換です。時間はおおよそ、固定のレイテンシに「バイト数 ÷ リンクの帯域幅」を加えたものです。"
  all_reduce:
    name: "All-reduce"
    words: "all-reduce"
    text: "全 GPU のバッファーの合計を各 GPU が得る集合通信です。n 基の GPU のリングでは、各 GPU がバッファーの 2(n − 1)/n 倍を送ります。"
  all_gather:
    name: "All-gather と reduce-scatter"
    words: "all-gather|reduce-scatter"
    text: "all-gather は、グループの全シャードを各 GPU に配ります。reduce-scatter は、バッファーを合計し、その結果のシャードを各 GPU に 1 つずつ残します。"
  all_to_all:
    name: "All-to-all"
    words: "all-to-all"
    text: "各 GPU が他の GPU のそれぞれに異なるデータを送る集合通信です。エキスパート並列でのトークンの送信がその例です。"
  nvlink:
    name: "NVLink"
    words: "NVLink"
    text: "ノードやラック内の GPU を直結する NVIDIA のリンクで、ノード間のネットワークより数倍高速です。"
  exposed:
    name: "隠蔽されない通信"
    words: "隠蔽されない通信"
    text: "演算カーネルが動いていない間の通信で、そのままステップの時間に加わります。"
  formats:
    name: "BF16、FP8、FP4"
    words: "BF16|FP8|FP4|NVFP4|MXFP4"
    text: "16、8、4 ビットの浮動小数点形式です。低ビットの形式にはスケール係数が付き、NVFP4 は 16 値、MXFP4 は 32 値で 1 つを共有します。"
  mfu:
    name: "MFU（モデル FLOPs 利用率）"
    words: "MFU"
    text: "モデルの順伝播と逆伝播に必要な FLOPs が、同じ時間に GPU のピーク性能で実行できる量に占める割合です。再計算の分は数えません。"
  micro_batch:
    name: "マイクロバッチ"
    words: "マイクロバッチ"
    text: "バッチのうち、一度にモデルを通る部分です。学習では、オプティマイザの各ステップの前にマイクロバッチの勾配を合計します。"
  bubble:
    name: "パイプラインバブル"
    words: "パイプラインバブル|バブル"
    text: "パイプラインの立ち上がりと終わりに、ステージがアイドルになる時間です。ステージ数 p、マイクロバッチ数 m でインターリーブなしなら、稼働時間の (p − 1)/m です。"
  recompute:
    name: "再計算"
    words: "再計算|アクティベーションチェックポイント"
    text: "順伝播でアクティベーションを捨て、逆伝播のために計算し直すことです。最大で順伝播 1 回分の追加と引き換えに、メモリを節約します。サービングでは、キャッシュを捨てたトークンをもう一度 Prefill することを指します。"
  lora:
    name: "LoRA（低ランク適応）"
    words: "LoRA"
    text: "重み行列を凍結し、それに加える 2 つの細い行列の積を学習するファインチューニングです。勾配とオプティマイザの状態が必要なのは、その 2 つだけです。"
  rollout:
    name: "ロールアウト"
    words: "ロールアウト"
    text: "強化学習で、評価と学習のためにモデルが生成する応答です。"
