python:
  progress: Progress
  downloading: Loading Python…
  running: Running Python…
  cancel: Cancel
  failed: "Python could not run in this browser. Run this command instead:"
  cause: "Cause: {cause}"
  not_loaded: "{file} did not load"
  no_worker: its worker was not allowed to start
  too_large: The browser can open at most {limit} at a time. Use the command line for more.
  unreadable: The browser cannot read {file}. If it is a folder, choose the files in it.
