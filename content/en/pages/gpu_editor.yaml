gpu_editor:
  title: Custom GPU
  summary: Change any number of the chosen GPU. The result works on every page, and travels in the link.
  peaks: "Dense peaks (0: none)"
  memory: Memory and chip
  links: Links and power
  identity: Name and calibration
  name: Name
  topology: Usual topology
  calibrated_as: Borrow the efficiencies of
  reset: Back to {name}
  use: "The saved file works on the command line: {flag}"
  unknown: unknown
