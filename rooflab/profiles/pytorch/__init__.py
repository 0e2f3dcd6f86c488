"""PyTorch-profiler and Chrome traces.

`templates/pages/profile_trace/reader/` is the same reader for the browser.
"""
