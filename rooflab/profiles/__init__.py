"""Readers for the files of profilers and simulators, which `rooflab trace` takes."""
