calibrate:
  result: "The errors of {engine} on {gpu}, before and after: {errors}."
  result_of_one: "The errors of {engine} on {gpu} before calibration: {errors}."
  before: Before
  after: After
  mean_error: Mean error
  left_out: Each error after calibration is that of a run left out of the fit.
