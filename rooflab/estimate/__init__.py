"""The estimates of the public API: each binds a question, evaluates it and returns a result."""
