python:
  one_spec: "Give one spec, one config.json with its hf_quant_config.json if it has one, or all the parts of one GGUF model."
  other_spec: "The site uses the specs of models, GPUs and prices. This one is of the kind “{kind}”, so give its folder to --specs on the command line."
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
