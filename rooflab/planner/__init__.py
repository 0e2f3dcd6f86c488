"""`rooflab plan`: the search for deployments that meet a target."""
