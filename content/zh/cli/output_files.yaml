cli:
  force: 即使输出文件是输入文件、不是 rooflab 写的或已被编辑，也将其覆盖。
error:
  replace:
    input: "无法写入 {path}：它是输入文件。请另选文件，或用 --force 覆盖"
    foreign: "{path} 已存在，且不是 rooflab 写的（或由 旧版本写入）。请将其移走或另选输出位置，或用 --force 覆盖"
    edited: "{path} 在 rooflab 写入之后被编辑过。请将其移走或另选输出位置，或用 --force 覆盖"
    other_kind: "{path} 已存在，且是另一类 rooflab 文件。请另选输出位置，或用 --force 覆盖"
    read_only: "{path} 已存在，且为只读。请另选输出位置，或用 --force 覆盖"
    in_the_way: "{path} 已存在，且不是 rooflab 写的：请将其移走"
    not_a_file: "无法写入 {path}：它不是文件"
    not_a_folder: "{path} 是文件：请指定一个文件夹"
    not_a_site: "{path} 非空，也不是 rooflab 站点（没有有效的 .rooflab.json）。请指定空文件夹或新文件夹，或用 --force 在现有文件之间构建"
    under_a_file: "无法写入 {path}：{file} 是文件，不是文件夹"
    failed: "{path}：无法写入：{why}"
