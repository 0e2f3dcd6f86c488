chart:
  roofline: Roofline
  intensity: Arithmetic intensity, FLOPs per byte
  rate: Achieved FLOP/s
  ridge: ridge {value}
  module: Whole module
  batch: Batch, sequences
  context: Context, tokens
  chosen: Your setting (exact)
  share: Share of the step
  by_class: Time by kernel class
chart_data:
  open: Data and image
  open_named: "Data and image: {title}"
  save_csv: Save as CSV
  save_image: Save as image
  units: Unless a column names its unit, times are in seconds, sizes in bytes, and shares are fractions.
  more: The CSV has all {count} {row|rows}.
  failed: That did not work. Reload the page and try again.
  series: Series
  item: Item
  value: Value
  seconds: Time, s
  bytes: Bytes
  precision: Precision
  low: "{name}, low"
  high: "{name}, high"
  details: Details
  start: Start
  layer: Layer
  capacity: Capacity
