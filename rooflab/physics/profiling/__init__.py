"""The timeline that a profiler should show, and a trace's gap from it."""
