error:
  pasted:
    too_long: the text is larger than the limit of {limit} MB; paste only the command, or the log up to the end of start-up
    too_many: the text starts more than {limit} servers; paste fewer commands
    too_many_words: a command has more than {limit} words; paste only the command
    expands: the variables in the text expand to more than {limit} characters; paste only the command
    value: "{flag} needs {wanted}"
    cannot_change: cannot write this value of {name} into the command
    not_scored: this log is not scored, because the capacity table has no column for {names}; read it with rooflab diagnose
    no_figures: this log states no memory figure; read it with rooflab diagnose
    wanted:
      any: a value
      switch: true, false or no value
      word: the name of one of its choices
      fraction: a number above 0 and at most 1
      number: a number of at least 0
      count: a whole number of at least {low}, with no suffix that the engine refuses
