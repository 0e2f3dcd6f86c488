cli:
  fit_runs:
    runs: Calibrate to the serving runs in this file, which may be any table or benchmark result that check reads. Several files may follow.
    title: "{engine} on {gpu}, from {runs} {run|runs}"
    run: Run
    in_force: "Calibrated: the modeled times of {engine} on {gpu} are corrected to {runs} {run|runs} of your own."
    one_run: "{engine} on {gpu} has one run, so no other run tests its corrections. Three at different loads are enough."
    no_gain: "For {engine} on {gpu}, the corrections raise the {figure} error of the runs left out from {before} to {after}. For {figure}, the defaults may serve you better."
    at_bound: "For {engine} on {gpu}, the correction “{correction}” stopped at its limit of {limit}, so the runs differ from the estimate in a way that the corrections cannot explain. Check the runs' model, layout and formats, and leave out any past the server's capacity."
    warning: "Warning: {text}"
    far_off: "The TPOT of {engine} on {gpu} is {ratio} times its estimate. Check the runs' model, layout and formats before you trust the corrections."
    written: "Wrote {files}. To use the corrections, add --specs {out} to a command."
    not_written: Nothing was written. Add --out DIR to save the corrections for --specs DIR.
    on_site: "To use the corrections on the site, open index.html?{query}"
error:
  fit_runs:
    none: "{file} holds no serving run to calibrate to. Line {line}: {why}"
    other_format: "its format is {format}, and only the formats serving and serving_disaggregated can be fitted on"
    no_tpot: it has no measured TPOT
    beats_ideal: its TPOT is below the ideal, so its model, GPU, layout or formats are not as stated
    too_many: "a calibration takes at most {limit} runs"
    not_paths: runs must be the path of a file, or a list of one or more paths
    with_only: "--only refits the bundled calibration, and cannot be used with --runs"
    needs_runs: "{flags} can be used only with --runs FILE"
    unnamed: "to calibrate to {file}, write --runs before it"
