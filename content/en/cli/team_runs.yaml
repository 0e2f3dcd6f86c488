cli:
  team_runs:
    measurements: Show the measurements in this folder on the site. It may hold any file that check reads.
    anonymize: Keep only the conditions and numbers of those measurements.
    added: "Your measurements on the site: {count}."
    passed_over: "Skipped: {why}"
    left_out: "{path}: rows left out: {count}. Line {line}: {why}"
    unmeasured: it has no measurement above 0
error:
  team_runs:
    no_folder: "--measurements: {path} is not a folder"
    needs_folder: "{flags} can be used only with --measurements DIR"
    nothing: "{path} holds no measurement that check can read."
    too_many_files: "{path} holds more than {limit} files"
    too_many: "{path} holds more than {limit} points"
    conditions: "write it as lines such as `hw: H200`; under `files:`, give each pattern such lines of its own"
    use_conditions: A conditions.yaml in the folder can give conditions file by file.
