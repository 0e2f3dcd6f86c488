cli:
  force: "出力先が入力ファイル、rooflab が書いていないファイル、編集済みのファイルでも上書きします。"
error:
  replace:
    input: "{path} には書き込めません。入力ファイルです。別のファイルを指定するか、--force で上書きしてください"
    foreign: "{path} が既にあり、rooflab が書いたものではありません（または以前のリリースが書いたものです）。移動するか別の出力先を指定するか、--force で上書きしてください"
    edited: "{path} は rooflab が書いた後に編集されています。移動するか別の出力先を指定するか、--force で上書きしてください"
    other_kind: "{path} は別の種類の rooflab ファイルです。別の出力先を指定するか、--force で上書きしてください"
    read_only: "{path} は読み取り専用です。別の出力先を指定するか、--force で上書きしてください"
    in_the_way: "{path} が既にあり、rooflab が書いたものではありません。移動してください"
    not_a_file: "{path} には書き込めません。ファイルではありません"
    not_a_folder: "{path} はファイルです。フォルダーを指定してください"
    not_a_site: "{path} は空でなく、rooflab のサイトでもありません（有効な .rooflab.json がありません）。空か新規のフォルダーを指定するか、--force で既存のファイルと並べてビルドしてください"
    under_a_file: "{path} には書き込めません。{file} はフォルダーではなくファイルです"
    failed: "{path}：書き込めません：{why}"
