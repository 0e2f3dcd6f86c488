diagnosis:
  pasted: 貼り付けたテキスト
  all_changes: "これらの変更をすべて加えると:"
  harmless_link: このデプロイがそこを通すデータは少なく、効果は誤差を超えません。
  default: エンジンの既定値
  set: "{changes} に設定してください。"
  above: 高い
  below: 低い
  within: 予想どおり
  column: {measured: 実測, expected: 予想, range: 範囲}
  part: {understood: 読み取ったこと, assumed: 仮定したこと, unknown: わからないこと}
  verdict:
    will_not_start: "サーバーは起動しません。{title}。"
    can_improve: "効果のある変更が {count} 件あります。最大の効果は {gain} です: {title}。"
    as_good_as_we_can_tell: 判断できる範囲では、これで十分です。試した変更のどれも、効果が誤差を超えません。
    needs_more: これだけでは速度を判断できません。
    rejects_requests: "サーバーはこれらのリクエストを拒否します。{title}。"
  gain:
    start: 起動を妨げます
    requests: 該当するリクエストはすべて失敗します
    tokens_per_s: "トークン/s が {gain} 増加"
    pause_s: 最長の停止が必要以上に {gain} 長い
    step_s: 1 ステップが必要以上に {gain} 長い
    tpot_s: TPOT が推定より {gain} 高い
    bandwidth: "帯域幅が {gain} 増加"
  ask:
    model: どのモデルを提供していますか。
    unknown_model: "{name} は同梱のモデルではありません。どのモデルですか。あるいは config.json はどこにありますか。"
    near_model: "{name} は同梱のモデルではありません。{near} のどれかですか。違う場合は config.json を指定してください。"
    hw: どの GPU で動いていますか。
    unknown_gpu: "{name} は同梱の GPU ではありません。どれですか。あるいはスペックはどこにありますか。"
    engine: どのエンジンで提供していますか。
    layout: レプリカ 1 つのレイアウトは何ですか（tp8 など）。
  figure:
    weights_bytes: 各 GPU の重み
    kv_bytes: 各 GPU のキャッシュ
    tpot_s: 同時実行数 {concurrency} での TPOT
    ttft_s: 同時実行数 {concurrency} での TTFT
    step_s: "{phase} の 1 ステップ（バッチ {batch}）"
    bus_bandwidth: GPU {gpus} 基での {collective} のバス帯域幅
  understood:
    server: "{engine} が {count} × {gpu} で {model} を提供しています。{layout} のレプリカが {replicas} 個です。"
    local: llama.cpp が {device} で {quant} の {model} を提供しています。
    workload: "負荷はクライアント {concurrency} 個で、入力は最大 {isl} トークン、出力は最大 {osl} トークンです。"
    cache_full: キャッシュには各レプリカの {clients} リクエストのうち {room} 個しか入らず、残りは待ちます。誤差を超える効果のあるフラグはありませんが、GPU を増やせば効果があります。
    table: "{name} には {count} 行あり、{column} の中央値は推定の {ratio} 倍です。各行は `rooflab check` で表示できます。"
  assumed:
    workload: "負荷はクライアント {concurrency} 個、入力は最大 {isl} トークン、出力は最大 {osl} トークンです。実際の負荷かベンチマーク結果を与えると、答えがより正確になります。"
    same_shape: "{written} は {model} と同じ構造で、形式は名前が示すものとします。"
    release: "{engine} はリリース {version} と同じように動作します。"
    topology: "GPU は一般的な方法で接続されています: {name}。"
    one_gpu: ファイルにレイアウトがないため、サーバーの GPU は 1 基です。
    acceptance: ドラフトの受理率は rooflab の既定値です。ベンチマーク結果があれば実際の値がわかります。
    fitted_context: コマンドがコンテキストを設定していないため、各スロットは llama.cpp が縮める先の {context} です。
    ram: マシンには GPU に載らない重みを置けるだけの RAM があります。
  unknown:
    flags: "次のフラグは見積もりに含まれません: {names}。"
    unresolved: "次の内容はテキストからわかりません: {names}。"
    old_flags: "現行のリリースは次のフラグを受け付けないため、このコマンドを拒否します: {names}。"
    prefix_cache: プレフィックスキャッシュがオフです。その代償はプロンプトの共通部分の量によります。
    overlap_schedule: オーバーラップスケジューリングがオフですが、見積もりには含まれません。
    quantization: 量子化 {name} は見積もりの対象外なので、重みの大きさがわかりません。
    cache_format: キャッシュ形式 {name} は見積もりの対象外なので、既定の形式で見積もります。
    quant: 量子化 {name} は不明なので、一般的なもので見積もります。
    may_not_start: メモリに余裕がなく、起動するかどうか判断できません。起動ログがあればわかります。
    worker: これは分離型デプロイの 1 ワーカーなので、起動するかどうかだけを調べます。全体は `rooflab serve --prefill-layout` で見積もれます。
    second_command: サーバーのコマンドが複数あり、最初のものだけを評価します。
    second_log: "{name} は 2 つ目の起動ログで、最初のものだけを使います。"
    unread: "次は読み取れませんでした: {why}"
    passed_over: "{name} はここで読める種類のファイルではありません。"
    small_messages: "{name} には all-reduce、all-gather、reduce-scatter、all-to-all の大きなメッセージがないため、リンクの帯域幅はわかりません。"
    trace_alone: "{name} は推定と比較していません。比較にはモデルと GPU、そして推論のステップが必要です。"
    counters: カーネルのカウンタには、サーバーを評価できるステップがありません。`rooflab trace` がそのカーネルをルーフラインに載せます。
    fp32: FP32 は重みとキャッシュを 2 倍にし、見積もりの対象外です。残りを判断するには --dtype を外してください。
    cache_on_gpu: キャッシュが RAM にあるため長いコンテキストで遅くなりますが、見積もりの対象外です。GPU に収まるなら -nkvo を外してください。
    blocking_launches: CUDA_LAUNCH_BLOCKING はホストにすべてのカーネルを待たせますが、見積もりの対象外です。デバッグ中でなければ解除してください。
    misspelt: "{written} は {meant} の綴り間違いかもしれません。その場合、エンジンはコマンドを拒否します。"
    long_context: "コンテキストがモデルの {longest} を超えています。このコピーの設定が許す場合にのみ起動します。"
    other_model: "{name} は {model} の結果で、サーバーが動かすモデルとは異なるため、使っていません。"
    faster: ベンチマークは見積もりの範囲より速いため、効果は表示より小さいかもしれません。先に自分の実行結果で較正してください。
  title:
    did_not_start: ログがエラーで終わっています
    invalid_layout: レイアウトがモデルに合いません
    engine_limit: エンジンはこの設定を実行できません
    no_cache: 重みだけでキャッシュ用のメモリが残りません
    cache_below_context: キャッシュに最長のリクエストが 1 つも入りません
    fraction_too_high: メモリの割合が高すぎて CUDA グラフの余地がありません
    does_not_fit: この配置ではモデルが収まりません
    eager: デコードが CUDA グラフなしで動いています
    graph_cap: バッチが最大の CUDA グラフより大きくなっています
    memory_fraction: メモリの割合が低く、キャッシュが制約になっています
    kv_cache_bytes: キャッシュサイズの固定で、キャッシュが制約になっています
    max_total_tokens: キャッシュするトークン数の上限で、キャッシュが制約になっています
    max_requests: 実行中リクエスト数の上限でクライアントが待たされています
    chunk: プリフィルのチャンクがサーバーの足を引っ張っています
    chunk_stalls: 長いプリフィルステップがデコードを止めています
    cpu_offload_gib: ホストメモリ上の重みが毎ステップを遅くしています
    drafter: この負荷では投機的デコードが割に合いません
    overlap: 2 バッチのオーバーラップは、隠せる時間より費用が大きくなっています
    transport: エキスパートの all-to-all バックエンドが既定より遅くなっています
    nccl_env: NCCL が高速なリンクを使わない設定になっています
    copied_cache: テンソル並列が各 GPU にキャッシュを複製しています
    tp_across_nodes: テンソル並列がノードをまたいでいます
    tp_over_pcie: テンソル並列が PCIe 上で動いています
    layout: 同じ GPU でも別のレイアウトのほうが速くなります
    cache_full: キャッシュが制約です
    slow_link: リンクが本来より遅くなっています
    unexplained: 設定では説明できないほど遅くなっています
    trace_part: "トレースで時間を失っている部分: {part}"
    flash_attention: Flash attention がオフです
    placement: モデルをもっと多く、またはもっとうまく GPU に載せられます
    ubatch: 小さなパスのたびに RAM 上の重みをコピーし直しています
    context_above_model: コンテキストがモデルの上限より長い
    chunk_below_requests: チャンクが実行リクエスト数の上限より小さい
    too_few_gpus: レイアウトに必要な GPU がサーバーから見える数より多い
    context_below_load: リクエストがコンテキストより長い
    prompt_above_chunk: プロンプトが 1 ステップに収まらない
    slots: スロットが少なく、クライアントが待たされている
  evidence:
    log_line: "ログの記述: {line}"
    no_cache: 重みが各 GPU の {memory} GiB のうち {weights} GiB を占めます。バッファとメモリの割合を考えると、{cache} GiB 足りません。
    cache_below_context: キャッシュは {cache} GiB（{tokens} トークン）で、エンジンは長さ {context} のリクエストが 1 つ入らないと起動しません。
    fraction_too_high: 重みとキャッシュが各 GPU の {memory} GiB のうち {weights} GiB と {cache} GiB を占め、グラフは残りに収める必要があります。
    starts: この変更で、同じ GPU のまま起動します。
    more_gpus: どの設定でもこれらの GPU では起動しません。{count} 基なら起動します。
    no_remedy: 試した設定やレイアウトのどれでも、この GPU {count} 基まででは起動しません。
    failure:
      out_of_memory: GPU のメモリが尽きました。他のプロセスが使っていないか確認し、メモリの割合かチャンクを下げてください。
      no_cache: キャッシュ用のメモリが残りませんでした。他のプロセスが使っていないか確認し、メモリの割合を上げるか GPU を増やしてください。
      cache_below_context: キャッシュに最長のリクエストが 1 つも入りません。コンテキストの上限を下げるか、メモリの割合を上げてください。
      attention_backend: メモリ不足ではなく、アテンションのバックエンドで止まりました。この GPU でこのモデルに対応するバックエンドを指定してください。
      bad_flag: エンジンがフラグを拒否しました。フラグはリリースごとに変わります。
      nccl: GPU 同士が通信できませんでした。それらの間で nccl-tests を実行してください。
      other: rooflab が判断できる原因ではありません。
      memory_in_use: 別のプロセスが GPU の一部を使っています。それを止めるか、メモリ比率を下げてください。
      context_above_model: コンテキストがモデルの上限より長くなっています。短くするか、RoPE スケーリングを設定してください。
      layout: レイアウトがモデルのヘッド数または層数を割り切れません。別の並列度を選んでください。
      too_few_gpus: レイアウトに必要な GPU がサーバーから見える数を超えています。--gpus と CUDA_VISIBLE_DEVICES を確認してください。
    does_not_fit: "{side}: {capacity} GiB に対して {used} GiB 必要です。"
    fits_then: この変更で収まります。
    smaller_file: 収まる配置がないため、より狭い量子化かより多くのメモリが必要です。
    eager: ホストがデコードステップのカーネルを 1 つずつ起動し、GPU はそれを待ちます。
    graph_cap: グラフはバッチ {graph_cap} までですが {running} を実行するため、ホストがカーネルを 1 つずつ起動します。
    memory_fraction: 割合が {fraction} では、キャッシュに {clients} リクエストのうち {room} 個しか入りません。エンジンの既定値ならもっと残ります。
    kv_cache_bytes: メモリには {room} 個入るのに、{clients} リクエストのうち {running} 個しか実行できません。
    max_total_tokens: メモリには {room} 個入るのに、{clients} リクエストのうち {running} 個しか実行できません。
    max_requests: キャッシュには {room} 個入るのに、{clients} リクエストのうち {running} 個しか実行を許されていません。
    chunk: ここでは {chunk} のチャンクはエンジンの既定値より遅くなります。小さいとプロンプトに多くのステップがかかり、大きいとキャッシュのメモリを奪います。
    chunk_stalls: 別のリクエストのプロンプトを読む間、すべての応答が {old_pause_s} 止まります。デコードも行う短いステップにすれば、停止は {new_pause_s} です。
    cpu_offload_gib: GPU に収まるのに、毎ステップ {offloaded} GiB の重みを PCIe 経由で読んでいます。
    drafter: バッチ {running} では、ドラフトと検証の時間が、受理されたトークンで節約できる時間を上回ります。
    overlap: 半分のバッチごとに重みを読み直しますが、バッチ {running} では隠せる交換が少なすぎます。
    transport: バッチ {running} では、エンジンの既定の方法のほうが速くトークンをエキスパートに送れます。
    nccl_env: NCCL_P2P_DISABLE は大きな集合通信をホスト経由にします。PCIe の速度で見積もっています。
    copied_cache: "{layout} はキャッシュのヘッド数よりランクが多いため、各リクエストのキャッシュが複製され、{room} リクエストしか入りません。{replicas} × {new_layout} は代わりにリクエストを分割します。"
    tp_across_nodes: "{layout} では各層の all-reduce が NIC を通ります。{replicas} × {new_layout} ならノード間の通信が減ります。"
    tp_over_pcie: "{layout} では各層の all-reduce が PCIe を通ります。{replicas} × {new_layout} ならそれが減ります。"
    layout: "{replicas} × {new_layout} は {layout} と同じ GPU を使います。"
    cache_full: キャッシュには {clients} リクエストのうち {room} 個しか入らず、残りは待ちます。FP8 のキャッシュなら 2 倍入りますが、出力が少し変わるので品質を確認してください。
    effect: 同時実行数 {concurrency}、入力 {isl}、出力 {osl} で、スループットは {old_tokens_per_s} から {new_tokens_per_s} トークン/s に、TPOT は {old_tpot_s} から {new_tpot_s} に、TTFT は {old_ttft_s} から {new_ttft_s} になります。
    replicas: このサーバーを {count} 個、それぞれ別の GPU で、ルーターの後ろで動かしてください。
    least_gain: 仮定したどの負荷でも、効果は {gain} 以上です。
    slow_link: "{test}は {measured} で、予想される {expected} の {share} です。"
    check:
      scale_up_bytes_per_s: すべての NVLink がつながっていること、ピアアクセスをオフにする NCCL の変数がないことを確認してください。
      pcie_bytes_per_s: スロットの幅と世代、そしてピアアクセスがオンであることを確認してください。
      nic_bytes_per_s: NCCL がすべての NIC を、RDMA と GPUDirect で使っていることを確認してください。
    unexplained: TPOT は {measured} です。この設定なら {expected} のはずで、10 回中 9 回は {high} 未満に収まります。
    profile: どのカーネルで時間を失っているかを見るには、数ステップ分のデコードのトレースを追加してください。
    see_trace: 時間の行き先はトレースが示しています。
    trace_part: 1 ステップのうち {measured} かかっており、推定は {estimated} です。
    flash_attention: アテンションがすべてのスコアをメモリに書くため、時間がかかり、重みを置ける場所も使います。
    placement: RAM 上の重みは、GPU の帯域幅の何分の一かの速さでしか読めません。RAM に残す費用が最も小さいのはルーティングエキスパートです。
    ubatch: プロンプトのパスごとにそれらの重みを PCIe でコピーするため、パスを大きく少なくすると早く読み終わります。
    context_above_model: コマンドは {context} トークンを求めていますが、モデルの設定の上限は {longest} です。より長いコンテキストには RoPE スケーリングが必要です。
    chunk_below_requests: 実行中の各リクエストはチャンクの 1 トークンを使うため、チャンク {chunk} と上限 {requests} の組み合わせをエンジンは拒否します。
    too_few_gpus: レイアウトには {gpus} 基が必要ですが、コマンドがサーバーに見せるのは {visible} 基だけです。
    context_below_load: プロンプトと回答には {needed} トークンが必要ですが、コンテキストは {context} です。
    prompt_above_chunk: チャンク化プリフィルが無効なので、{isl} トークンのプロンプトは {chunk} の 1 ステップに収まる必要があります。
    slots: 各スロットは一度に 1 つのリクエストを処理し、一緒にデコードするスロットは重みの読み出しを共有します。
    nodes: 1 つのレプリカが {count} ノードにまたがります。各ノードで、そのランクと最初のノードのアドレスを指定して起動してください。
    wrapper: 変更後のコマンドは GPU を {count} 基使います。--gpus、CUDA_VISIBLE_DEVICES、mpirun -n を指定している箇所では、その数を与えてください。
