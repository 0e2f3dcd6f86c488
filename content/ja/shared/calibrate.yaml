calibrate:
  result: "{gpu} 上の {engine} の較正前後の誤差：{errors}。"
  result_of_one: "{gpu} 上の {engine} の較正前の誤差：{errors}。"
  before: 較正前
  after: 較正後
  mean_error: 平均誤差
  left_out: 較正後の誤差は、フィットから除外した実測のものです。
