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
  details: Details
  start: Start
  layer: Layer
  capacity: Capacity
