calibrate:
  result: "{gpu} 上 {engine} 校准前后的误差：{errors}。"
  result_of_one: "{gpu} 上 {engine} 校准前的误差：{errors}。"
  before: 校准前
  after: 校准后
  mean_error: 平均误差
  left_out: 校准后的误差均来自未参与拟合的留出实测。
