cli:
  runtime:
    downloading: "Downloading Python for the browser, once, into {folder}"
    failed: "cannot get Python for the browser. The first build in a checkout downloads it, which needs pip and access to PyPI and npm. A built wheel has it already. The cause:"
    unusable_cache: "cannot prepare Python for the browser in {folder}: {cause}; set XDG_CACHE_HOME to another folder"
    damaged: "{path} is damaged: install rooflab again"
