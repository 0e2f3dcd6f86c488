"""The one-file HTML reports of `trace`, `route` and `simulate`."""
