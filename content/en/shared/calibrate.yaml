calibrate:
  result: "The errors of {engine} on {gpu}, before and after: TPOT {tpot}, TTFT {ttft}."
  before: Before
  after: After
  mean_error: Mean error
  left_out: Each error after calibration is that of a run left out of the fit.
