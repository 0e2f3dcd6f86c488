"""These run in the engines' environment, which has no rooflab.

Each module has `prepare()`, which imports its engine, and `resolve(job)`, which raises what the
engine raises or returns the values that it came to. They lean on private names, and so hold only
for the releases in ../requirements.txt.
"""
