error:
  pasted:
    too_long: 文本超过 {limit} MB 的上限；请只粘贴命令，或截至启动结束的日志
    too_many: 文本启动的服务器超过 {limit} 个；请少粘贴一些命令
    too_many_words: 一条命令超过 {limit} 个词；请只粘贴命令
    expands: 文本中的变量展开后超过 {limit} 个字符；请只粘贴命令
    value: "{flag} 需要{wanted}"
    cannot_change: 无法把 {name} 的这个值写入命令
    not_scored: 容量表没有 {names} 对应的列，因此不对此日志评分；请用 rooflab diagnose 读取
    no_figures: 此日志没有给出显存数字；请用 rooflab diagnose 读取
    wanted:
      any: 一个值
      switch: 取 true、false，或不带值
      word: 一个可选项的名称
      fraction: 一个大于 0 且不超过 1 的数
      number: 一个不小于 0 的数
      count: 一个不小于 {low} 的整数，且不能带引擎不接受的后缀
