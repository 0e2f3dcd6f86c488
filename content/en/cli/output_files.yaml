cli:
  force: Replace the output even if it is an input, was not written by rooflab, or was edited.
error:
  replace:
    input: "cannot write {path}: it is the input. Name another file, or give --force to replace it"
    foreign: "{path} is in the way, and rooflab did not write it (or an earlier release did). Move it aside or name another output, or give --force to replace it"
    edited: "{path} is in the way: it was edited after rooflab wrote it. Move it aside or name another output, or give --force to replace it"
    other_kind: "{path} is in the way: it is another kind of rooflab file. Name another output, or give --force to replace it"
    read_only: "{path} is in the way, and is read-only. Name another output, or give --force to replace it"
    in_the_way: "{path} is in the way, and rooflab did not write it: move it aside"
    not_a_file: "cannot write {path}: it is not a file"
    not_a_folder: "{path} is a file: give a folder to write in"
    not_a_site: "{path} is not empty and is not a rooflab site (it has no valid .rooflab.json). Give an empty or new folder, or --force to build among its files"
    under_a_file: "cannot write {path}: {file} is a file, not a folder"
    failed: "{path}: cannot write it: {why}"
