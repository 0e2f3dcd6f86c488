cli:
  counters:
    clock: "シミュレーターのコアクロック。ファイルに記載がない場合に指定します。"
    step_count: カウンターファイルに含まれるステップ数。指定すると、割合に加えて時間も比較します。
    flops: "名前に NAME を含むカーネルの起動 1 回あたりの FLOPs。複数回指定できます。"
    placed: "FLOP ルーフライン上に表示：{rows} 件中 {placed} 件。"
    longest: "{rows} 件のうち時間の長い {shown} 件です。全件は --json で出力できます。"
    against: "{name} と実機の比較"
error:
  counters:
    too_many: "カーネルが {limit} 個を超えています。プロファイルする起動回数を減らしてください。"
    too_many_runs: "ファイルに含まれる実行が {limit} 件を超えています。選ぶ数を減らしてください。"
    truncated: "{line} 行目が途中で切れています。ツールの書き込みが終わってから、ファイルをコピーし直してください。"
    ambiguous: "{line} 行目：{value} は、小数点がピリオドかカンマかで値が変わります。LC_ALL=C でエクスポートし直してください。"
    not_a_count: "{line} 行目：「{value}」は回数でも時間でもありません。エクスポートし直し、数値は編集しないでください。"
    unit: "{name} の単位「{unit}」が空か、不明です。ヘッダーの下の単位の行を残すか、ncu --csv --print-units base でエクスポートし直してください。"
    ncu_not_csv: "Nsight Compute の出力ですが、CSV の表がありません。ncu を --csv 付きで実行するか、ncu --import FILE --csv --page raw でレポートをエクスポートしてください。"
    ncu_no_kernels: "Nsight Compute はカーネルを 1 つもプロファイルしていません。カーネルのフィルターと起動回数を確認し、子プロセスが実行する場合は --target-processes all を追加してください。"
    ncu_permission: "Nsight Compute に GPU のカウンターを読む権限がありませんでした（ERR_NVGPUCTRPERM）。管理者に権限を依頼してから、プロファイルし直してください。"
    nsys_no_kernels: "この Nsight Systems の出力にはカーネルのサマリーがありません。nsys profile --trace cuda --cuda-graph-trace node でプロファイルし、nsys stats --report cuda_gpu_kern_sum --format csv でエクスポートしてください。"
    sim_no_kernels: "このシミュレーター出力にはカーネルの統計がありません。パフォーマンスモードでカーネルを最後まで実行してください。CSV の場合は get_stats.py -k を実行してください。"
    flops_form: "--flops は、--flops gemm=1.7e8 のように NAME=N の形で指定してください。"
    flops_unmatched: "--flops：名前に「{text}」を含むカーネルはありません。"
